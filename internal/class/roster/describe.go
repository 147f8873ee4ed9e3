package roster

import (
	"fmt"
	"strconv"
	"strings"

	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

// describe lets a teacher see at once that the wrong column was taken, or that a student is missing.
func (n *nameList) describe(lines []string, found *header) string {
	source := "one a line"
	if found != nil {
		fields := text.NewSplitter(found.separator).Split(lines[found.index])
		source = "from the heading " + words.Quote(words.OneLine(nameIn(fields, found.nameColumns)))
	}
	description := fmt.Sprintf("%s: %s, %s; the first is %s",
		n.path, words.Count(len(n.names), "name"), source, words.Quote(n.names[0]))

	const longestList = 60
	if unused := n.linesWithNoName(lines, found); len(unused) > 0 {
		description += "; no name was taken from line " + words.Shorten(strings.Join(unused, ", "), longestList)
	}
	return description
}

func (n *nameList) linesWithNoName(lines []string, found *header) (numbers []string) {
	used := map[int]bool{}
	for _, line := range n.lineOf {
		used[line] = true
	}
	if found != nil {
		used[found.index+1] = true
	}
	for index, line := range lines {
		if !used[index+1] && !text.IsBlank(line) {
			numbers = append(numbers, strconv.Itoa(index+1))
		}
	}
	return numbers
}
