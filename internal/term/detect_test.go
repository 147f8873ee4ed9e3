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
		"TERM=xterm COLORTERM=24BIT":              cells.TrueColor,
		"TERM=xterm-kitty":                        cells.TrueColor,
		"WT_SESSION=1":                            cells.TrueColor,
		"TERM=ansi":                               cells.Palette16,
		"TERM=linux":                              cells.Console,
		"TERM=linux-16color":                      cells.Console,
		"TERM=screen.linux STY=1.tty1":            cells.Console,
		"TERM=linux COLORTERM=truecolor":          cells.Console,
		"TERM=linux NO_COLOR=1":                   cells.ConsoleMono,
		"TERM=linux-m":                            cells.ConsoleMono,
		"TERM=linux LANG=C":                       cells.ASCII,
		"TERM=linux LANG=C NO_COLOR=1":            cells.ASCIIMono,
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

func TestGNUScreenNeverGets24BitColour(t *testing.T) {
	for variables, want := range map[string]cells.Mode{
		"COLORTERM=truecolor STY=1.a TERM=screen":                 cells.Palette256,
		"COLORTERM=truecolor STY=1.a TERM=xterm-256color":         cells.Palette256,
		"COLORTERM=truecolor STY=1.a TMUX=b TERM=tmux-256color":   cells.Palette256, // tmux inside screen
		"COLORTERM=truecolor STY=1.a TMUX=b TERM=screen-256color": cells.Palette256, // screen inside tmux
		"COLORTERM=truecolor TERM=screen-256color":                cells.Palette256, // ssh from screen
		"TERM=screen.xterm-kitty TMUX=b":                          cells.Palette256,
		"WT_SESSION=1 STY=1.a":                                    cells.Palette256,
		"COLORTERM=truecolor STY=1.a NO_COLOR=1":                  cells.Mono,
		"COLORTERM=truecolor TMUX=b TERM=screen-256color":         cells.TrueColor, // tmux alone
		"COLORTERM=truecolor TERM=tmux-256color":                  cells.TrueColor,
	} {
		if got, _ := Detect(environment(variables), false); got.Mode != want {
			t.Errorf("%s gave %v, want %v", variables, got, want)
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
