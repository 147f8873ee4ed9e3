package capture_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
)

// A style is one way in which a tool, or a spreadsheet after it, may write a file.
type style struct {
	unit      time.Duration
	separator string
	mark      string
	quotes    bool
}

func (s style) symbol() string {
	return map[time.Duration]string{time.Second: "s", time.Millisecond: "ms", time.Microsecond: "us", 1: "ns"}[s.unit]
}

func (s style) number(d time.Duration) string { return s.decimal(float64(d) / float64(s.unit)) }

func (s style) decimal(number float64) string {
	return strings.Replace(strconv.FormatFloat(number, 'f', -1, 64), ".", s.mark, 1)
}

func (s style) row(fields ...string) string {
	if s.quotes {
		return `"` + strings.Join(fields, `"`+s.separator+`"`) + "\"\n"
	}
	return strings.Join(fields, s.separator) + "\n"
}

// knownFrame is what a format may write of a frame.
type knownFrame struct {
	count, length, end string
	fps, endNanos      string
	busy, wait         string
}

// A layout has "{unit}" in its header where the unit's symbol goes.
type layout struct {
	header  string
	row     func(f knownFrame) []string
	units   []time.Duration
	isTimes bool // its first row is the start, and no frame
}

var (
	anyUnit = []time.Duration{time.Second, time.Millisecond, time.Microsecond, time.Nanosecond}
	onlyMs  = []time.Duration{time.Millisecond}
)

var layouts = map[string]layout{
	"PresentMon 1": {header: "Application ProcessID TimeInSeconds msBetweenPresents msInPresentAPI", units: onlyMs,
		row: func(f knownFrame) []string { return []string{"game.exe", "7", f.end, f.length, f.wait} }},
	"PresentMon 2.0": {header: "Application CPUStartTime CPUBusy CPUWait", units: onlyMs,
		row: func(f knownFrame) []string { return []string{"game.exe", f.end, f.busy, f.wait} }},
	"PresentMon 2.1": {header: "Application FrameTime CPUBusy CPUWait", units: onlyMs,
		row: func(f knownFrame) []string { return []string{"game.exe", f.length, f.busy, f.wait} }},
	"PresentMon 2.3": {header: "Application TimeInMs MsBetweenPresents MsCPUBusy", units: onlyMs,
		row: func(f knownFrame) []string { return []string{"game.exe", f.end, f.length, f.busy} }},
	"OCAT": {header: "Application TimeInSeconds MsBetweenPresents Dropped Motherboard OS", units: onlyMs,
		row: func(f knownFrame) []string { return []string{"game.exe", f.end, f.length, "0"} }},
	"FrameView": {header: "Application GPU Resolution MsBetweenPresents", units: onlyMs,
		row: func(f knownFrame) []string { return []string{"game.exe", "card", "WINDOWED", f.length} }},
	"MangoHud": {header: "fps frametime cpu_load elapsed", units: anyUnit[1:3],
		row: func(f knownFrame) []string { return []string{f.fps, f.length, "20", f.endNanos} }},
	"Unreal": {header: "EVENTS FrameTime GameThreadTime", units: onlyMs,
		row: func(f knownFrame) []string { return []string{"tick", f.length, f.busy} }},
	"FRAPS": {header: "Frame Time_(ms)", units: onlyMs, isTimes: true,
		row: func(f knownFrame) []string { return []string{f.count, f.end} }},
	"a table with a unit": {header: "frame dt_({unit}) fps", units: anyUnit,
		row: func(f knownFrame) []string { return []string{f.count, f.length, f.fps} }},
	"a table with no unit": {header: "frame delta", units: anyUnit,
		row: func(f knownFrame) []string { return []string{f.count, f.length} }},
	"a table of times": {header: "frame timestamp", units: anyUnit, isTimes: true,
		row: func(f knownFrame) []string { return []string{f.count, f.end} }},
	"numbered rows": {units: anyUnit,
		row: func(f knownFrame) []string { return []string{f.count, f.length} }},
	"a list": {units: anyUnit,
		row: func(f knownFrame) []string { return []string{f.length} }},
	"a list with a heading": {header: "frametime_{unit}", units: anyUnit,
		row: func(f knownFrame) []string { return []string{f.length} }},
	"a list of times": {units: anyUnit, isTimes: true,
		row: func(f knownFrame) []string { return []string{f.end} }},
	"a print-out": {units: anyUnit,
		row: func(f knownFrame) []string { return []string{"frame " + f.count, "dt=" + f.length, "fps " + f.fps} }},
}

func (l layout) write(frames []time.Duration, s style) string {
	var text strings.Builder
	if l.header != "" {
		headings := strings.Fields(strings.ReplaceAll(l.header, "{unit}", s.symbol()))
		for i := range headings {
			headings[i] = strings.ReplaceAll(headings[i], "_(", " (")
		}
		text.WriteString(s.row(headings...))
	}
	if l.isTimes {
		frames = slices.Insert(slices.Clone(frames), 0, 0)
	}
	var end time.Duration
	for i, length := range frames {
		end += length
		text.WriteString(s.row(l.row(knownFrame{
			count: strconv.Itoa(i + 1), length: s.number(length), end: s.number(end),
			fps: s.decimal(float64(10*time.Second/max(length, 1)) / 10), endNanos: strconv.Itoa(int(end)),
			busy: s.number(length - length/4), wait: s.number(length / 4),
		})...))
	}
	return text.String()
}

// randomFrames are those of a game at 15 to 500 fps, on a clock of whole milliseconds or finer, with a few hitches.
// There are at least two, since nothing can show that a lone row "1,9200" has two columns.
func randomFrames(random *rand.Rand) []time.Duration {
	tick := pick(random, []time.Duration{time.Millisecond, 100 * time.Microsecond, time.Microsecond})
	typical := time.Second / time.Duration(15+random.IntN(486))
	frames := make([]time.Duration, 2+random.IntN(pick(random, []int{4, 30, 120})))
	for i := range frames {
		frames[i] = (typical + time.Duration(random.Int64N(int64(typical/2)))).Round(tick)
		if i > 2 && random.IntN(20) == 0 {
			frames[i] *= 10
		}
	}
	return frames
}

func pick[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

func TestKnownFramesComeBackOrAreRefused(t *testing.T) {
	const tries = 400
	for name, l := range layouts {
		random := rand.New(rand.NewPCG(13, 1))
		refused := 0
		for range tries {
			frames := randomFrames(random)
			s := style{
				unit:      pick(random, l.units),
				separator: pick(random, []string{",", ", ", ";", "\t", "|", " "}),
				mark:      pick(random, []string{".", ","}),
				quotes:    random.IntN(4) == 0,
			}
			text := l.write(frames, s)
			got, err := read(text)
			switch {
			case err == nil && !slices.Equal(got.Chains[0].Lengths, frames):
				t.Errorf("%s: %.200q gave %.99s, want %.99s", name, text, lengthsOf(text), fmt.Sprint(frames))
			case err != nil && s.mark == "." && s.separator == ";":
				t.Errorf("%s: %.200q is plain, but: %v", name, text, err)
			case err != nil:
				refused++
			}
		}
		if refused > tries/3 {
			t.Errorf("%s: %d of %d were refused", name, refused, tries)
		}
	}
}

func TestKnownFramesComeBackFromJSON(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 2))
	for range 200 {
		frames := randomFrames(random)
		var numbers []string
		for _, length := range frames {
			numbers = append(numbers, style{unit: time.Millisecond, mark: "."}.number(length))
		}
		list := "[" + strings.Join(numbers, pick(random, []string{",", ", ", ",\r\n    "})) + "]"
		text := `{"Info": {}, "Runs": [{"CaptureData": {"TimeInSeconds": [0], "MsBetweenPresents": ` + list + "}}]}"
		if got := lengthsOf(text); got != fmt.Sprint(frames) {
			t.Errorf("%.200q gave %.200s", text, got)
		}
	}
}

func FuzzCapture(f *testing.F) {
	for _, path := range harness.Must(filepath.Glob("testdata/small/*")) {
		f.Add(string(harness.Must(os.ReadFile(path))))
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := read(text)
		if err != nil {
			return
		}
		for _, chain := range got.Chains {
			shortest, longest := slices.Min(chain.Lengths), slices.Max(chain.Lengths)
			if shortest < setup.ShortestCapturedFrame || longest > setup.LongestCapturedFrame {
				t.Errorf("frames from %v to %v", shortest, longest)
			}
		}
	})
}
