package activity

import (
	"fmt"
	"slices"
	"strconv"

	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
)

// quickPoll is a question that the teacher asks aloud. It leaves the run and any
// activity as they are, and only its card takes the place of theirs.
type quickPoll struct {
	host.QuickPoll
	question *host.Question
}

// InPoll reports whether a quick poll is on screen.
func (g *Guide) InPoll() bool { return g.poll != nil }

// StartPoll opens a quick poll. Everyone follows until it ends, so that nobody misses it.
func (g *Guide) StartPoll(choices int) {
	g.EndPoll()
	class := g.controls.Class()
	g.ResumePoll(host.QuickPoll{
		Number:       class.NewPollNumber(),
		Choices:      choices,
		Phase:        host.Asking,
		WasFollowing: class.Following(),
	})
}

// ResumePoll returns to a quick poll, as Place gave it.
func (g *Guide) ResumePoll(stored host.QuickPoll) {
	g.poll = &quickPoll{QuickPoll: stored, question: pollQuestion(stored)}
	g.controls.Class().SetFollowing(true)
}

// EndPoll goes back to what was on screen before the quick poll, if one is open.
func (g *Guide) EndPoll() {
	if g.poll != nil {
		g.controls.Class().SetFollowing(g.poll.WasFollowing)
		g.poll = nil
	}
}

// proceedInPoll shows the votes, and then ends the poll.
func (g *Guide) proceedInPoll() {
	if g.poll.Phase != host.Asking {
		g.EndPoll()
		return
	}
	g.poll.Phase = host.ShowingVotes
}

func pollQuestion(q host.QuickPoll) *host.Question {
	choices := make([]string, q.Choices)
	for i := range choices {
		choices[i] = "choice " + strconv.Itoa(i+1)
	}
	title := "Quick poll " + strconv.Itoa(q.Number)
	return &host.Question{Lesson: host.QuickPollName, Text: title, Choices: choices, Right: content.NoChoice}
}

func (q *quickPoll) card(c *Context) Card {
	question := q.question
	card := Card{title: question.Text, width: c.Width, Height: 1}
	if q.Phase == host.Asking {
		q.addRequest(&card, c)
		card.choices = question.Choices
		card.addVoteCount(c)
	} else {
		card.addHistogram(question.Choices, c)
		card.addNextSteps(c, "ends the poll")
	}
	card.Least = card.Height
	return card
}

// addRequest shows each digit, so that there is something to click. As text, the choices are buttons.
func (q *quickPoll) addRequest(card *Card, c *Context) {
	const request, gap = "Answer the teacher with a digit:", 2
	style := c.Theme.Accented()
	if c.AsText {
		card.add("Answer the teacher's question.", style)
		return
	}
	digits := make([]string, q.Choices)
	for i := range digits {
		digits[i] = fmt.Sprintf("[%d]", i+1)
	}
	width := q.Choices * (gap + len(digits[0]))
	if len(request)+width <= c.Width {
		lead := []span{{text: request, style: style, gap: gap}}
		card.addLine(cardLine{spans: append(lead, choiceSpans(digits, style, gap)...)})
		return
	}
	card.add(request, style)
	spans := choiceSpans(digits, style, gap)
	for row := range slices.Chunk(spans, max(c.Width/(gap+len(digits[0])), 1)) {
		card.addLine(cardLine{spans: row})
	}
}
