package toml

import (
	"slices"

	"fixstep/internal/words"
)

// Text reads text. A number counts as text, spelt as it was written.
func (t Table) Text(key, otherwise string) string {
	if !t.Has(key) {
		return otherwise
	}
	return t.toText(key, t.node.fields[key])
}

// Texts reads a list of texts.
func (t Table) Texts(key string) []string {
	var texts []string
	for _, item := range t.items(key) {
		texts = append(texts, t.toText(key, item))
	}
	return texts
}

// OneLine reads text that will be shown: on one line, and free of control codes.
func (t Table) OneLine(key string) string {
	return words.OneLine(t.Text(key, ""))
}

// Choice reads one of a few words, in capitals or not.
func (t Table) Choice(key, otherwise string, allowed ...string) string {
	written := t.Text(key, otherwise)
	value := words.Key(written)
	if value != otherwise && !slices.Contains(allowed, value) {
		t.Report(t.Line(key), words.Unknown(key, written, allowed))
		return otherwise
	}
	return value
}

// Flag reads a yes or a no. A missing key is a no.
func (t Table) Flag(key string) bool {
	value := t.Choice(key, "false", "true", "false", "on", "off", "yes", "no")
	return value == "true" || value == "on" || value == "yes"
}

func (t Table) toText(key string, value *node) string {
	if value.kind == tableKind || value.kind == listKind {
		t.refuseNode(key, value, "text in quotes")
	}
	return value.text
}
