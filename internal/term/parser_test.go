package term

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/keys"
)

// parse feeds chunks that come a tenth of a second apart, and names what came of them.
func parse(chunks ...string) string {
	var p parser
	now := time.Now()
	for _, chunk := range append(chunks, "") {
		p.feed([]byte(chunk), now)
		now = now.Add(100 * time.Millisecond)
	}
	var names []string
	for _, event := range p.events {
		switch {
		case event.Mouse != keys.NoMouse:
			names = append(names, fmt.Sprintf("mouse%d@%d,%d", event.Mouse, event.X, event.Y))
		case event.Pasted:
			names = append(names, "("+string(event.Key)+")")
		default:
			names = append(names, string(event.Key))
		}
	}
	return strings.Join(names, " ") + strings.Repeat(" ack", p.acks)
}

func TestParser(t *testing.T) {
	for want, chunks := range map[string][]string{
		"up down pgdn shift-tab right":     {"\x1b[A\x1bOB\x1b[6~\x1b[Z\x1b[1;5C"},
		"up":                               {"\x1b", "[", "A"},
		"esc":                              {"\x1b"},
		"esc x ack ack":                    {"\x1b\x1b[0", "nx\x1b[?0n"},
		"é 漢":                              {"\xc3", "\xa9\xe6\xbc", "\xa2\xff"},
		"z":                                {"\x1b[?62;4c\x1b[1;1R\x1bP>|xterm\x1b\\\x1b]11;rgb:0/0/0\az"},
		"q":                                {"\x1b]", "", "", "", "", "", "q"},
		"ctrl-c":                           {"\x1b]" + strings.Repeat("x", 1<<20) + "\x03"},
		"y":                                {"\x1b[" + strings.Repeat("1;", 1<<20) + "Ay"},
		"(q) (space) j":                    {"\x1b[200~q \x1b[201~j"},
		"mouse1@4,2 mouse2@5,2 mouse3@5,2": {"\x1b[<0;5;3M\x1b[<32;6;3M\x1b[<64;1;1M\x1b[<0;6;3m"},
	} {
		if got := parse(chunks...); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDetect(t *testing.T) {
	for environment, want := range map[string]cells.Mode{
		"TERM=xterm-256color":                     cells.Palette256,
		"TERM=xterm-256color COLORTERM=truecolor": cells.TrueColor,
		"TERM=never-heard-of-it":                  cells.Palette256,
		"TERM=linux":                              cells.Palette16,
		"TERM=xterm-kitty NO_COLOR=1":             cells.Mono,
		"TERM=xterm LANG=C":                       cells.ASCII,
		"LANG=en_US.utf8 LC_ALL=de_DE.ISO-8859-1": cells.ASCII,
		"LANG=en_US.UFT-8 NO_COLOR=1":             cells.ASCIIMono,
		"LANG=ja_JP.UTF-8 RUNEWIDTH_EASTASIAN=1":  cells.ASCII,
	} {
		got, err := Detect(func(name string) string {
			_, value, _ := strings.Cut(" "+environment, " "+name+"=")
			value, _, _ = strings.Cut(value, " ")
			return value
		}, false)
		if err != nil || got.Mode != want {
			t.Errorf("%s gave %v, %v; want %v", environment, got, err, want)
		}
	}
}
