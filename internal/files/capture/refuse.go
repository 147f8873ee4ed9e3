package capture

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

// Each function here refuses a file that is not frame times, and says what it is.

const everyFrame = "allowed: a log of every frame's time, such as PresentMon's or MangoHud's"

func refuseBinary(start []byte) error {
	switch {
	case bytes.HasPrefix(start, []byte("PK\x03\x04")):
		return mistakeAt(0, "this is a zip file or a spreadsheet's workbook; unpack it, or save it as CSV")
	case bytes.IndexByte(bytes.TrimRight(start, "\x00"), 0) >= 0: // a crash can leave a tail of zeros
		return mistakeAt(0, "%v", text.ErrNotText)
	}
	return nil
}

func refuseEncoding(line int) error { return mistakeAt(line, text.NotUTF8) }

// otherTools write times that are not frames. Each is known by one of its first lines.
var otherTools = []struct {
	line *regexp.Regexp
	what string
}{
	{regexp.MustCompile(`Hardware monitoring log`), "an MSI Afterburner log, whose rows are samples and not frames"},
	{regexp.MustCompile(`^Date\W+Time\W.*\[(MB|MHz|%)\]`), "a HWiNFO log, whose rows are samples and not frames"},
	{regexp.MustCompile(`^Frames\W+Time \(ms\)\W+Min`), "FRAPS's summary, and not its frametimes file"},
	{regexp.MustCompile(`bevy.diagnostic.*\(avg`), "Bevy's diagnostics, whose rows are averages and not frames"},
	{regexp.MustCompile(`^\[\w+\] .*: FPS: \d+ FrameTime`), "glmark2's averages"},
	{regexp.MustCompile(`icmp_seq=`), "the output of ping"},
	{regexp.MustCompile(`^\w+"\s*:\s*\[`), "a JSON object, but with other text above it"},
	{regexp.MustCompile(`^fixstep recording \d`), "a recording, which --replay plays"},
}

func refuseOtherTools(head []line) error {
	for _, l := range head {
		for _, tool := range otherTools {
			if tool.line.MatchString(l.lone()) {
				return mistakeAt(l.number, "this is %s; %s", tool.what, everyFrame)
			}
		}
	}
	return nil
}

var (
	rateWord = regexp.MustCompile(`(?i)fps|frame.?rate|frames.per.second|\bhz\b|` +
		`pro sekunde|par seconde|por segundo|в секунду`)
	otherUnit   = regexp.MustCompile(`[(\[](°?[CF]|%|[KMG]i?B|[MG]Hz|W|V|[ck]?m|m/s|px|rpm)[)\]]$`)
	summaryWord = regexp.MustCompile(`(?i)\b(avg|average|percentile)`)
)

// isRateHeading is false for a title such as "My game at 60 fps" or "Frame times, FPS unlocked".
func isRateHeading(text string) bool {
	isShort := len(strings.Fields(text)) <= 3
	return isShort && rateWord.MatchString(text) && !strings.ContainsAny(text, "0123456789")
}

func refuseRates(l line) error {
	what := "frame rates, which are averages and not frame times"
	if summaryWord.MatchString(l.text) {
		what = "a summary, and not frame times"
	}
	return mistakeAt(l.number, "found %s: this is %s; %s", words.Quote(l.lone()), what, everyFrame)
}

func refuseHeader(l line) error {
	if rateWord.MatchString(l.text) {
		return refuseRates(l)
	}
	return mistakeAt(l.number, "found no frame times under the header %s; name their column frametime, with a unit "+
		"if you like (frametime_ms), or for times since the start name the columns frame and time",
		words.Quote(l.lone()))
}

func refuseUnknown(head []line) error {
	if len(head) == 0 {
		return mistakeAt(0, "found no frame times: the file is empty")
	}
	if i := slices.IndexFunc(head, func(l line) bool { return rateWord.MatchString(l.text) }); i >= 0 {
		return refuseRates(head[i])
	}
	return mistakeAt(head[0].number, "found no frame times in a file that starts with %s; allowed: a log of "+
		"PresentMon, OCAT, FrameView, MangoHud, CapFrameX, FRAPS or Unreal, a table with a column frametime, "+
		"or a time on each line, bare or after a label such as dt=", words.Quote(head[0].lone()))
}
