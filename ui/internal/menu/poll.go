package menu

import (
	"strconv"

	"fixstep/internal/term/host"
)

// QuickPoll asks how many choices a quick poll is to have.
func QuickPoll(start func(choices int)) *Menu {
	var items []Item
	for choices := host.FewestPollChoices; choices <= host.MostPollChoices; choices++ {
		items = append(items, Item{
			label:  strconv.Itoa(choices) + " choices",
			detail: "Ask your question aloud, and number its answers. Everyone follows you until the poll ends.",
			choose: func() { start(choices) },
		})
	}
	return &Menu{Title: "Quick poll: how many choices? Press a digit.", items: fixed(items)}
}
