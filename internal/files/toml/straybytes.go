package toml

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"fixstep/internal/files/text"
)

// upToComment matches a line as far as the first # that is outside quotes.
var upToComment = regexp.MustCompile(`^(?:[^#"']|"(?:[^"\\]|\\.)*"|'[^']*')*#`)

// withoutStrayBytes refuses a byte that is not UTF-8, unless it is in a comment. There it becomes a question mark.
func withoutStrayBytes(file, source string) (string, error) {
	openQuotes := ""
	for i, line := range strings.Split(source, "\n") {
		if !utf8.ValidString(line) {
			beforeComment := upToComment.FindString(line)
			if openQuotes != "" || beforeComment == "" || !utf8.ValidString(beforeComment) {
				return "", &text.Error{File: file, Line: i + 1, Problem: text.NotUTF8}
			}
		}
		openQuotes = quotesOpenAfter(line, openQuotes)
	}
	return strings.ToValidUTF8(source, "?"), nil
}
