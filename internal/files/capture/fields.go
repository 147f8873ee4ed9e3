package capture

import "strings"

// spaces, as a separator, stands for any run of white space.
const spaces = ' '

// separators are tried in this order, since a comma or a space may also be inside a field.
var separators = []byte{'\t', ';', '|', ',', spaces}

// appendFields cuts a line into fields. encoding/csv could swallow the file after one stray quote.
func appendFields(fields []string, text string, separator byte) []string {
	if separator == spaces {
		return append(fields, strings.Fields(text)...)
	}
	start := 0
	inQuotes := false
	for i := range len(text) {
		switch {
		case text[i] == '"':
			inQuotes = !inQuotes
		case text[i] == separator && !inQuotes:
			fields = append(fields, unquote(text[start:i]))
			start = i + 1
		}
	}
	return append(fields, unquote(text[start:]))
}

// filledFields leaves out the empty cells that a spreadsheet puts around a table.
func filledFields(text string, separator byte) []string {
	var filled []string
	for _, field := range appendFields(nil, text, separator) {
		if field != "" {
			filled = append(filled, field)
		}
	}
	return filled
}

// unquote drops a field's quotes, and any spaces outside or inside them.
func unquote(field string) string {
	field = strings.TrimSpace(field)
	field = strings.Trim(field, `"`)
	return strings.TrimSpace(field)
}
