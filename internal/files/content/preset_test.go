package content

import (
	"fmt"
	"strings"
	"testing"
)

func TestASlipInTheBuiltInPresetsIsRefused(t *testing.T) {
	const mystery = "[[preset]]\nlane = [{}]\n[preset.mystery]\nfamily = a\nsymptom = b\nfault = c\n" +
		"remedy = d\ncure = {}\nfigure = fps\n"
	for text, want := range map[string]string{
		"[[preset]]\ngruop = Rates":                 `p:2: unknown key "gruop"`,
		"[[preset]]\n[preset.mystery]\ncrue = none": `p:3: unknown key "crue"`,
		mystery:                 "p:3: lanes: the preset has no lane 2",
		mystery + "lanes = [0]": "p:10: lanes: the preset has no lane 0",
	} {
		root, err := parseDocument("p", text)
		if err == nil {
			err = new(Library).addBuiltInPresets(root)
		}
		if !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
