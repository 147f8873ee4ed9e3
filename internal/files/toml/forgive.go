package toml

import (
	"regexp"
	"strings"
)

// spaces includes the no-break space, which word processors put in.
const spaces = `[\s\x{a0}]*`

// simpleLine takes apart a line whose value has no straight quotes.
var simpleLine = regexp.MustCompile(`^` +
	`(` + spaces + `[\w-]+` + spaces + `=` + spaces + `)` + // the key, and its equals sign
	`([^#"']*?)` + // the value
	`(` + spaces + `(?:#.*)?)$`) // any comment

// bareValue matches what people leave unquoted.
var bareValue = regexp.MustCompile(`^(?:` +
	`[\pL][\pL\d-]*` + // semi-fixed
	`|[\d.][\d.,/]*` + spaces + `[a-zA-Zµ]{0,3}` + // 30 Hz, 1/60 or 0,25
	`|[\d.]+[a-zµ]*\.\.[\d.]+[a-zµ]+` + // 2ms..9ms
	`|-?\d*[.,]\d+` + // -.5 or -0,5
	`)$`)

var (
	needsNoQuotes = regexp.MustCompile(`^(?:-?\d+(?:\.\d+)?|true|false|inf|nan)$`)
	curlyQuoted   = regexp.MustCompile(`^[“„‘](.*)[”“’]$`)
	lookAlikes    = strings.NewReplacer("\u00a0", " ", "−", "-")
)

// forgive mends what people type and word processors do, where the meaning is
// plain: a word or a number with a unit left unquoted, curly quotes, and spaces
// that do not break. The number of lines stays the same.
//
// A recording holds its scene as it was typed, so whatever is forgiven here is part of that format too.
func forgive(text string) string {
	lines := strings.Split(text, "\n")
	openQuotes := ""
	for i, line := range lines {
		openQuotes = quotesOpenAfter(line, openQuotes)
		if openQuotes == "" {
			lines[i] = forgiveLine(line)
		}
	}
	return strings.Join(lines, "\n")
}

var tripleQuotes = regexp.MustCompile(`"""|'''`)

// quotesOpenAfter returns the quotes of the long text that is open at the end of a line, if one is.
// Only its own kind of quotes closes a text: a lesson's code may well hold the other kind.
func quotesOpenAfter(line, open string) string {
	for _, quotes := range tripleQuotes.FindAllString(line, -1) {
		switch open {
		case "":
			open = quotes
		case quotes:
			open = ""
		}
	}
	return open
}

func forgiveLine(line string) string {
	parts := simpleLine.FindStringSubmatch(line)
	if parts == nil {
		return line
	}
	key := parts[1]
	value := withStraightQuotes(parts[2])
	comment := parts[3]
	return lookAlikes.Replace(key + value + comment)
}

// withStraightQuotes quotes a value as TOML wants it, if it needs quotes.
func withStraightQuotes(value string) string {
	if quoted := curlyQuoted.FindStringSubmatch(value); quoted != nil {
		return "'" + quoted[1] + "'"
	}
	if bareValue.MatchString(value) && !needsNoQuotes.MatchString(value) {
		return "'" + value + "'"
	}
	return value
}
