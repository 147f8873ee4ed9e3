package content

import (
	"regexp"
	"slices"
	"strings"
)

// notAComment matches what starts with # in C, C# and Rust, and a number such as #2.
var notAComment = regexp.MustCompile(
	`^#(\d|!?\[|(include|define|undef|if|ifdef|ifndef|elif|else|endif|pragma|region|endregion)\b)`)

// commentMarker returns what starts a comment in some lines: # or //. It cannot be both, since Python divides with //.
func commentMarker(lines []string) string {
	hasHashComment := func(line string) bool { return commentStart(line, "#") < len(line) }
	if slices.ContainsFunc(lines, hasHashComment) && !slices.ContainsFunc(lines, hasSureSlashComment) {
		return "#"
	}
	return "//"
}

// hasSureSlashComment reports whether a line has a // with nothing before it that could be divided.
func hasSureSlashComment(line string) bool {
	slashes := commentStart(line, "//")
	if slashes >= commentStart(line, "#") {
		return false
	}
	before := strings.TrimSpace(line[:slashes])
	return before == "" || strings.ContainsAny(before[len(before)-1:], ";{},")
}

// commentStart returns where a line's comment starts, or the line's length if it has none.
func commentStart(line, marker string) int {
	for i := 0; i < len(line); i++ {
		switch {
		case line[i] == '"' || line[i] == '\'':
			i = endOfString(line, i)
		case startsComment(line, i, marker):
			return i
		}
	}
	return len(line)
}

func startsComment(line string, at int, marker string) bool {
	if !strings.HasPrefix(line[at:], marker) {
		return false
	}
	startsWord := at == 0 || line[at-1] == ' ' // JavaScript has this.#field
	return marker == "//" || startsWord && !notAComment.MatchString(line[at:])
}

// endOfString returns the place of the quote that closes the one at start. A lone quote ends where it starts.
func endOfString(line string, start int) int {
	for i := start + 1; i < len(line); i++ {
		switch line[i] {
		case '\\':
			i++
		case line[start]:
			return i
		}
	}
	return start
}
