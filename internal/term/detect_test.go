package term

import (
	"errors"
	"strings"
	"testing"

	"fixstep/internal/cells"
)

// environment reads variables written as "TERM=xterm LANG=C".
func environment(variables string) func(name string) string {
	values := map[string]string{}
	for variable := range strings.FieldsSeq(variables) {
		name, value, _ := strings.Cut(variable, "=")
		values[name] = value
	}
	return func(name string) string { return values[name] }
}

func TestTheEnvironmentChoosesTheMode(t *testing.T) {
	for variables, want := range map[string]cells.Mode{
		"TERM=xterm-256color":                     cells.Palette256,
		"TERM=never-heard-of-it":                  cells.Palette256,
		"TERM=xterm-256color COLORTERM=truecolor": cells.TrueColor,
		"TERM=linux COLORTERM=24BIT":              cells.TrueColor,
		"TERM=xterm-kitty":                        cells.TrueColor,
		"WT_SESSION=1":                            cells.TrueColor,
		"TERM=linux":                              cells.Palette16,
		"TERM=vt100":                              cells.Mono,
		"TERM=xterm-kitty NO_COLOR=1":             cells.Mono,
		"LANG=en_US.utf8":                         cells.Palette256,
		"LANG=C LC_CTYPE=en_US.UTF-8":             cells.Palette256,
		"TERM=xterm LANG=C":                       cells.ASCII,
		"LANG=en_US.utf8 LC_ALL=de_DE.ISO-8859-1": cells.ASCII,
		"LANG=ja_JP.UTF-8 RUNEWIDTH_EASTASIAN=1":  cells.ASCII,
		"LANG=en_US.UFT-8 NO_COLOR=1":             cells.ASCIIMono,
	} {
		got, err := Detect(environment(variables), false)
		if err != nil || got.Mode != want {
			t.Errorf("%s gave %v, %v; want %v", variables, got, err, want)
		}
	}
}

func TestAPlainNameMeans16ColoursOnlyLocally(t *testing.T) {
	for _, name := range []string{"xterm", "screen", "tmux"} {
		local, _ := Detect(environment("TERM="+name), false)
		served, _ := Detect(environment("TERM="+name), true)
		if local.Mode != cells.Palette16 || served.Mode != cells.Palette256 {
			t.Errorf("%s gave %v locally, and %v when served", name, local.Mode, served.Mode)
		}
	}
}

func TestADumbTerminalIsRefused(t *testing.T) {
	if _, err := Detect(environment("TERM=dumb COLORTERM=truecolor"), false); !errors.Is(err, ErrDumb) {
		t.Errorf("got %v", err)
	}
}

func TestAReasonRepeatsNoEscapeSequence(t *testing.T) {
	for _, variables := range []string{"TERM=\x1b[2J", "LANG=\x1b[2J"} {
		verdict, _ := Detect(environment(variables), true)
		if strings.Contains(verdict.Reason, "\x1b") {
			t.Errorf("the reason is %q", verdict.Reason)
		}
	}
}
