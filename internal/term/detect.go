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
	fewColors       = regexp.MustCompile(`^(ansi|cygwin|cons25)|-(8|16)?color$`)
	noColors        = regexp.MustCompile(`^vt\d|-(mono|m)$`)
	// linuxConsole also matches screen.linux, which is GNU screen's name when it runs on the console.
	linuxConsole = regexp.MustCompile(`^(screen\.)?linux`)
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
	if verdict.Mode == cells.TrueColor && inGNUScreen(env) {
		verdict = Verdict{Mode: cells.Palette256, Reason: "GNU screen garbles 24-bit colour"}
	}
	if reason := whyNoBlocks(env); reason != "" {
		return Verdict{Mode: asciiFor(verdict.Mode), Reason: reason}, nil
	}
	return verdict, nil
}

func detectColors(env func(name string) string, served bool) Verdict {
	name := strings.ToLower(env("TERM"))
	colorTerm := strings.ToLower(env("COLORTERM"))
	byName := "TERM is " + words.Quote(name)
	onConsole := linuxConsole.MatchString(name)
	switch {
	case onConsole && env("NO_COLOR") != "":
		return Verdict{Mode: cells.ConsoleMono, Reason: byName + ", and NO_COLOR is set"}
	case onConsole && noColors.MatchString(name):
		return Verdict{Mode: cells.ConsoleMono, Reason: byName}
	case onConsole: // whatever a shell's profile has put in COLORTERM
		return Verdict{Mode: cells.Console, Reason: byName}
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

// inGNUScreen reports whether the picture may pass through GNU screen, which hands on the variables
// of the terminal around it. STY is set with tmux inside screen too, and with screen inside tmux.
func inGNUScreen(env func(name string) string) bool {
	name := strings.ToLower(env("TERM"))
	if env("STY") != "" || strings.HasPrefix(name, "screen.") {
		return true
	}
	// ssh and sudo drop STY, which leaves only the name. tmux may use that name too.
	return strings.HasPrefix(name, "screen") && env("TMUX") == ""
}

// whyNoBlocks returns the reason that a terminal cannot show block glyphs, if there is one.
func whyNoBlocks(env func(name string) string) string {
	locale := cmp.Or(env("LC_ALL"), env("LC_CTYPE"), env("LANG"))
	if rulesOutUTF8(locale) {
		return "the locale " + words.Quote(locale) + " is not UTF-8"
	}
	switch strings.ToLower(env("RUNEWIDTH_EASTASIAN")) {
	case "1", "true", "yes":
		return "RUNEWIDTH_EASTASIAN says that blocks are double width"
	}
	return ""
}

// rulesOutUTF8 is false for a locale that names no encoding, such as en_IN. The terminal is then asked; see widthQuery.
func rulesOutUTF8(locale string) bool {
	_, encoding, namesOne := strings.Cut(strings.ToLower(locale), ".")
	isUTF8 := strings.HasPrefix(encoding, "utf-8") || strings.HasPrefix(encoding, "utf8")
	return locale == "C" || locale == "POSIX" || namesOne && !isUTF8
}

// asciiFor returns the ASCII mode that has colour only if mode has.
func asciiFor(mode cells.Mode) cells.Mode {
	if !mode.HasColor() {
		return cells.ASCIIMono
	}
	return cells.ASCII
}
