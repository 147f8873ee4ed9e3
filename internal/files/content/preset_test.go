package content

import (
	"fmt"
	"strings"
	"testing"
)

func TestASlipInTheBuiltInPresetsIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"[[preset]]\ngruop = Rates":                 `p:2: unknown key "gruop"`,
		"[[preset]]\n[preset.mystery]\ncrue = none": `p:3: unknown key "crue"`,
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
