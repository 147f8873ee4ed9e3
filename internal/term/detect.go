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
var ErrDumb = errors.New("TERM=dumb: this terminal cannot draw a picture; " +
	"use another, or get the numbers with `fixstep trace`")

// Verdict is the mode that a terminal gets, and why.
type Verdict struct {
	Mode   cells.Mode
	Reason string
}

var (
	directTerminals = regexp.MustCompile(`direct|truecolor|kitty|ghostty|alacritty|wezterm|^foot|^contour|^rio$`)
	fewColors       = regexp.MustCompile(`^(linux|ansi|cygwin|cons25)|-(8|16)?color$`)
	noColors        = regexp.MustCompile(`^vt\d|-(mono|m)$`)
	// plainNames promise eight colours. Over SSH they mostly stand for PuTTY and its like, which have 256.
	plainNames = regexp.MustCompile(`^(xterm|screen|tmux|rxvt)$`)
)

// Detect chooses a mode from a terminal's environment, which for a served
// student is what their client sent.
func Detect(env func(name string) string, served bool) (Verdict, error) {
	if strings.ToLower(env("TERM")) == "dumb" {
		return Verdict{Mode: cells.Palette256}, ErrDumb
	}
	verdict := detectColors(env, served)
	if reason := whyNoBlocks(env); reason != "" {
		return Verdict{Mode: asciiFor(verdict.Mode), Reason: reason}, nil
	}
	return verdict, nil
}

func detectColors(env func(name string) string, served bool) Verdict {
	name := strings.ToLower(env("TERM"))
	colorTerm := strings.ToLower(env("COLORTERM"))
	byName := "TERM is " + words.Quote(name)
	switch {
	case env("NO_COLOR") != "":
		return Verdict{Mode: cells.Mono, Reason: "NO_COLOR is set"}
	case colorTerm == "truecolor" || colorTerm == "24bit":
		return Verdict{Mode: cells.TrueColor, Reason: "COLORTERM is " + colorTerm}
	case directTerminals.MatchString(name):
		return Verdict{Mode: cells.TrueColor, Reason: byName}
	case env("WT_SESSION") != "":
		return Verdict{Mode: cells.TrueColor, Reason: "this is Windows Terminal"}
	case noColors.MatchString(name):
		return Verdict{Mode: cells.Mono, Reason: byName}
	case fewColors.MatchString(name), plainNames.MatchString(name) && !served:
		return Verdict{Mode: cells.Palette16, Reason: byName}
	}
	return Verdict{Mode: cells.Palette256, Reason: byName + ", and nothing promises more"}
}

// whyNoBlocks returns the reason that a terminal cannot show block glyphs, if there is one.
func whyNoBlocks(env func(name string) string) string {
	locale := cmp.Or(env("LC_ALL"), env("LC_CTYPE"), env("LANG"))
	if locale != "" && !isUTF8(locale) {
		return "the locale " + words.Quote(locale) + " is not UTF-8"
	}
	switch strings.ToLower(env("RUNEWIDTH_EASTASIAN")) {
	case "1", "true", "yes":
		return "RUNEWIDTH_EASTASIAN says that blocks are double width"
	}
	return ""
}

// isUTF8 accepts both spellings: en_US.UTF-8 and en_US.utf8.
func isUTF8(locale string) bool {
	locale = strings.ReplaceAll(strings.ToLower(locale), "-", "")
	return strings.Contains(locale, "utf8")
}

// asciiFor returns the ASCII mode that has colour only if mode has.
func asciiFor(mode cells.Mode) cells.Mode {
	if mode == cells.Mono || mode == cells.ASCIIMono {
		return cells.ASCIIMono
	}
	return cells.ASCII
}
