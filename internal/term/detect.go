package term

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/words"
)

// ErrDumb refuses a terminal that cannot place its cursor.
var ErrDumb = errors.New("TERM=dumb: this terminal cannot draw a picture; use another, or get the numbers with `fixstep trace`")

// Verdict is the mode that a terminal gets, and why.
type Verdict struct {
	Mode   cells.Mode
	Reason string
}

var (
	directTerminals = regexp.MustCompile(`direct|truecolor|kitty|ghostty|alacritty|wezterm|^foot|^contour|^rio$`)
	fewColors       = regexp.MustCompile(`^(linux|ansi|cygwin|cons25)|-(8|16)?color$`)
	noColors        = regexp.MustCompile(`^vt\d|-(mono|m)$`)
	// modestNames promise eight colours. Over SSH they mostly stand for PuTTY and its like, which have 256.
	modestNames = regexp.MustCompile(`^(xterm|screen|tmux|rxvt)$`)
)

// Detect chooses a mode from a terminal's environment, which for a served
// student is what their client sent.
func Detect(env func(name string) string, served bool) (Verdict, error) {
	name, colorTerm := strings.ToLower(env("TERM")), strings.ToLower(env("COLORTERM"))
	because := "TERM is " + words.Quote(name)
	verdict := Verdict{cells.Palette256, because + ", and nothing promises more"}
	switch {
	case name == "dumb":
		return verdict, ErrDumb
	case env("NO_COLOR") != "":
		verdict = Verdict{cells.Mono, "NO_COLOR is set"}
	case colorTerm == "truecolor" || colorTerm == "24bit":
		verdict = Verdict{cells.TrueColor, "COLORTERM is " + colorTerm}
	case directTerminals.MatchString(name):
		verdict = Verdict{cells.TrueColor, because}
	case env("WT_SESSION") != "":
		verdict = Verdict{cells.TrueColor, "this is Windows Terminal"}
	case noColors.MatchString(name):
		verdict = Verdict{cells.Mono, because}
	case fewColors.MatchString(name), modestNames.MatchString(name) && !served:
		verdict = Verdict{cells.Palette16, because}
	}

	locale := cmp.Or(env("LC_ALL"), env("LC_CTYPE"), env("LANG"))
	switch wide := strings.ToLower(env("RUNEWIDTH_EASTASIAN")); {
	case locale != "" && !strings.Contains(strings.ReplaceAll(strings.ToLower(locale), "-", ""), "utf8"):
		return Verdict{asciiFor(verdict.Mode), "the locale " + words.Quote(locale) + " is not UTF-8"}, nil
	case wide == "1" || wide == "true" || wide == "yes":
		return Verdict{asciiFor(verdict.Mode), "RUNEWIDTH_EASTASIAN says that blocks are double width"}, nil
	}
	return verdict, nil
}

func asciiFor(mode cells.Mode) cells.Mode {
	if mode == cells.Mono || mode == cells.ASCIIMono {
		return cells.ASCIIMono
	}
	return cells.ASCII
}
