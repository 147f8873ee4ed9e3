package capture_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fixstep/internal/files/capture"
	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
)

// noteOf returns what a user is told on loading a file, or else the error.
func noteOf(got *setup.Capture, err error) string {
	if err != nil {
		return err.Error()
	}
	return strings.Join(playing(got, "").Notes(), "\n")
}

func playing(c *setup.Capture, settings string) *setup.Setup {
	plan := harness.Setup(settings)
	open := func(string) (*setup.Capture, error) { return c, nil }
	plan.User = plan.User.With(harness.Must(setup.ParseCommand("frame-times=c.csv", open)).Value)
	return &plan
}

func expectNotes(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got := noteOf(read(text)); !strings.Contains(got, want) {
			t.Errorf("%.80q gave %q, want %q", text, got, want)
		}
	}
}

func TestEachKindOfFileGivesItsKnownFrames(t *testing.T) {
	for name, want := range map[string]struct {
		frames int
		total  string
		reader string
	}{
		"seconds.txt":                 {6, "116.48ms", "a list, in s (a guess"},
		"labelled.txt":                {4, "83.2ms", "a print-out of delta, in s (a guess"},
		"delta-column.csv":            {4, "83.529ms", "a table, in s (a guess"},
		"index-comma-decimal.csv":     {4, "83.8ms", "numbered rows, in ms (a guess"},
		"header-us.csv":               {3, "66.8ms", "a list, in us;"},
		"cumulative.txt":              {6, "116.7ms", "the numbers are times since the start"},
		"fraps.csv":                   {4, "83.3ms", "FRAPS, in ms;"},
		"mangohud-microseconds.csv":   {4, "34ms", "MangoHud, in us; skipped no rows"},
		"capframex-pretty.json":       {4, "83.4ms", "CapFrameX, in ms;"},
		"unreal-trailer-as-frame.csv": {4, "83.2ms", "Unreal's profiler, in ms; skipped no rows"},
		"presentmon-2.0.csv":          {3, "66.25ms", "PresentMon 2.0, in ms;"},
		"with-compositor.csv":         {2, "67ms", "2 frames of game.exe 7 0x10, 0.067 s, 29.9 fps;"},
		"error-in-first-column.csv":   {3, "66.1ms", "a table, in ms; skipped no rows"},
	} {
		got := harness.Must(capture.Open("testdata/small/" + name))
		lengths := got.Chains[got.Chosen].Lengths
		var total time.Duration
		for _, length := range lengths {
			total += length
		}
		note := noteOf(got, nil)
		if len(lengths) != want.frames || total.String() != want.total || !strings.Contains(note, want.reader) {
			t.Errorf("%s: %d frames in %v, and %q; want %v", name, len(lengths), total, note, want)
		}
	}
}

func TestWhatIsNotFrameTimesIsNamed(t *testing.T) {
	for name, want := range map[string]string{
		"fps-column.csv":          "this is frame rates",
		"afterburner-sampled.csv": "this is an MSI Afterburner log",
	} {
		if got := noteOf(capture.Open("testdata/small/" + name)); !strings.Contains(got, want) {
			t.Errorf("%s gave %q, want %q", name, got, want)
		}
	}
	expect(t, map[string]string{
		"":                     "the file is empty",
		"PK\x03\x04abc":        "a zip file or a spreadsheet's workbook",
		"\x7fELF\x02\x00\x00a": "not a text file",
		"Frames, Time (ms), Min, Max, Avg\n600, 10000, 58, 61, 60.0\n": "FRAPS's summary",
		"Date,Time,Framerate [FPS],GPU Load [%]\n1.1.2025,10:00,60,9":  "a HWiNFO log",
		"fixstep recording 2\nlengths 16\n":                            "a recording",
		"time,fps\n1,60\n2,59\n":                                       "this is frame rates",
		"FPS: 60\nFPS: 59\n":                                           "this is frame rates",
		"Average FPS,1% low\n60.1,48\n":                                "this is a summary",
		"x,y\n1.5,2.5\n1.6,2.4\n":                                      `under the header "x,y"`,
		"frame\n1\n2\n3\n":                                             `under the header "frame"`,
		"My run\n{\n\"Runs\": [\n16,\n":                                "a JSON object, but with other text",
		"time,z\n0,1\n16,2\n33,3\n":                                    `under the header "time,z"`,
		"```json\n{\n\"t\": [\n5\n],\n\"dt\": [\n2\n]\n}\n```":         "a JSON object, but with other text",
		`{"name": {"a": 1}}`:                                           "is not CapFrameX's",
		"{\"Runs\": [\n{\"CaptureData\":":                              "c.csv:2: the JSON is broken",
		`{"Runs": [7]}`:                                                "Runs is not as CapFrameX writes it",
	})
}

func TestEachToolIsKnownByName(t *testing.T) {
	expectNotes(t, map[string]string{
		"Application,MsBetweenPresents,Dropped,Motherboard,OS\ngame,16,0,Maker, Inc.,Windows\ngame,24,0": "2 frames " +
			"of game, 0.04 s, 50.0 fps; read as OCAT, in ms; skipped no rows",
		"Application,GPU,Resolution,MsBetweenPresents\ngame,card,WINDOWED,16\n": "read as FrameView",
		`{"Runs":[{"CaptureData":{"MsBetweenPresents":[16]}},{"CaptureData":{"MsBetweenPresents":[24]}}]}`: "2 " +
			"frames, 0.04 s, 50.0 fps; read as CapFrameX, in ms; 2 runs",
		"EVENTS,FrameTime\n,16\n,24,1.5,2\nEVENTS,FrameTime,A,B\n": "2 frames, 0.04 s, 50.0 fps; read as Unreal",
		"FrameTime,EVENTS\n16,\n1,[HasHeaderRowAtEnd]\n":           "1 frame, 0.016 s",
		"Frame, Time (ms)\n1, 0.000\n2, 20.000\n":                  "1 frame, 0.02 s, 50.0 fps; read as FRAPS",
	})
}

func TestASampleAndGeneratedFramesAreOwnedUpTo(t *testing.T) {
	const mango = "fps,frametime,cpu_load,elapsed\n"
	expectNotes(t, map[string]string{
		mango + "100,10,1,100000000\n100,10,1,200000000\n100,10,1,300000000\n":    "only a sample (10% of the frames)",
		mango + "100,10,1,10000000\n100,10,1,20000000\n100,10,1,30000000\n":       "MangoHud, in ms; skipped no rows",
		mango + "0.001,1000000,1,500\n100,10,1,10000500\n100,10,1,20000500\n":     "2 frames, 0.02 s",
		mango + "1,1000,1,1000000000\n100,10,1,1010000000\n100,10,1,1020000000\n": "3 frames, 1.02 s",
		"frame,ms\n1,16.5\n11,16.5\n20,16.5\n":                                    "only a sample (15% of the frames)",
		"frame,time\n1,0\n11,165\n21,330\n":                                       "the frame numbers have gaps",
		"Application,FrameType,FrameTime\ng,Application,8\ng,AMD AFMF,8\n":        "the log has 1 generated frame",
	})
}

func TestTheUnitComesFromTheHeadingOrTheValue(t *testing.T) {
	expect(t, map[string]string{
		"Frame time, ms\n0,05\n0,06\n": "[50µs 60µs]",
		"dt (s)\nNaN\n2.5\n":           "[2.5s]",
		"dt (s)\n2.5\n":                "[2.5s]",
		"Bildzeit (µs)\n900\n":         "[900µs]",
		"dt,ms\n0.0165,16.5\n":         "[16.5ms]",
		"16.5ms\n1.2s\n900µs\n":        "[16.5ms 1.2s 900µs]",
		"0.016\n0.5\n0.017\n":          "[16ms 500ms 17ms]",
		"0.5\n0.6\n":                   "[500µs 600µs]",
		"1000\n1000\n":                 "[1s 1s]",
		"16667\n33333\n":               "[16.667ms 33.333ms]",
		"16666667\n":                   "[16.666667ms]",
		"[16.5, 17, 33.25]":            "[16.5ms 17ms 33.25ms]",
	})
}

func TestTimesAreToldFromLengths(t *testing.T) {
	rising := func(first, step int) string {
		var text strings.Builder
		for i := range 20 {
			fmt.Fprintln(&text, first+i*step)
		}
		return text.String()
	}
	expect(t, map[string]string{
		"0\n16\n33\n":                                 "[16ms 17ms]",
		"16\n17\n33\n":                                "[16ms 17ms 33ms]",
		"0\n16\n17\n16\n":                             "[16ms 17ms 16ms]",
		"frametime\n0\n16\n33\n":                      "[16ms 33ms]",
		"Frame Time (ms)\n1 0\n2 16\n3 33\n":          "[16ms 17ms]",
		"timestamp\n1700000000.016\n1700000000.032\n": "[16ms]",
		"frame,time\n1,5.000\n2,5.016\n3,5.033\n":     "[16ms 17ms]",
		"frame,time\n1,17\n2,16\n3,33\n":              "[17ms 16ms 33ms]",
		"timestamp\n990ms\n1.01s\n":                   "[20ms]",
		rising(0, 16) + "5\n":                         "c.csv:21: the time goes back from 304 to 5",
		rising(16, 16):                                "c.csv:1: the numbers only rise, but do not start at 0",
	})
	expectNotes(t, map[string]string{"dt\n" + rising(16, 16): "the numbers only rise, but are played as lengths"})
}

func TestAPrintOutGivesTheFramesOwnNumber(t *testing.T) {
	expect(t, map[string]string{
		"loading\nframe 1: dt=16.5 ms, fps 60\nframe 2: dt=17 ms, fps 58\n": "[16.5ms 17ms]",
		"fixed dt 0.02, delta 0.016\nfixed dt 0.02, delta 0.017\n":          "[16ms 17ms]",
		"took 16.5ms\ntook 17ms\n":                                          "or after a label such as dt=",
		"Frame 1: 16.5 ms\nFrame 2: 17 ms\n":                                "[16.5ms 17ms]",
		"{\"n\":1,\"dt\":16.5}\n{\"n\":2,\"dt\":17}\n":                      "[16.5ms 17ms]",
		"# frame,dt\n1,16\n2,17\n":                                          "[16ms 17ms]",
		"1,16\n2,17\n":                                                      `found "1,16", which is one number or two`,
		"16,5\n17,1\n16,4\n":                                                "[16.5ms 17.1ms 16.4ms]",
		"us\n16,667\n16.5\n":                                                "since frames last thousands of us",
	})
}

func TestTheCompositorPlaysOnlyIfItIsAlone(t *testing.T) {
	expect(t, map[string]string{
		"Application,FrameTime\nDWM.exe,16\nDWM.exe,16\ngame.exe,33\n": "[33ms]",
		"Application,FrameTime\ndwm.exe,16\n":                          "[16ms]",
	})
}

func TestFrameUnitKeepsToTheLimitsOfAFrame(t *testing.T) {
	for unit, want := range map[string]string{
		"s":  "c.csv would have a frame of 90000 s; allowed: 500ns to 24 hours",
		"ns": "c.csv would have a frame of 16 ns",
		"us": "<nil>",
	} {
		plan := playing(harness.Must(read("16\n17\n90000\n")), "frame-unit="+unit)
		if got := fmt.Sprint(plan.Check()); !strings.Contains(got, want) {
			t.Errorf("%s gave %s, want %s", unit, got, want)
		}
	}
}

func TestAGuessedUnitMustGiveALikelyRate(t *testing.T) {
	for _, c := range []struct{ text, settings, want string }{
		{"1400\n1390\n1410\n", "", "in ms it would play at 0.7 fps; name the unit with --frame-unit"},
		{"1400\n1390\n1410\n", "frame-unit=us", "<nil>"},
		{"1400\n1390\n1410\n", "frame-unit=ms", "<nil>"},
		{"1400 ms\n", "", "<nil>"},
		{"1000\n", "", "<nil>"},
		{"1001\n", "", "--frame-unit"},
		{"0.5\n", "", "<nil>"},
		{"0.499\n", "", "2004.0 fps"},
	} {
		plan := playing(harness.Must(read(c.text)), c.settings)
		if got := fmt.Sprint(plan.Check()); !strings.Contains(got, c.want) {
			t.Errorf("%q with %q gave %s, want %s", c.text, c.settings, got, c.want)
		}
	}
}

func TestWhatStandsAmongTheFramesIsNoFrame(t *testing.T) {
	expect(t, map[string]string{
		"Loaded level in 840 ms\n16 ms\nGC pause 4 ms\n17 ms\n": "[16ms 17ms]",
		"dt: 16\nmouse delta: 2\ndt: 17\nmouse delta: 3\n":      "[16ms 17ms]",
		"dt=16\ndt=17\ndt=5 dt=6\n":                             "[16ms 17ms]",
		"fps;frametime\n60;16\n;17\nSumme;33\n1% low;17\n":      "[16ms 17ms]",
		"frame,ms\n1,16\n2,17\n,33\n":                           "[16ms 17ms]",
		strings.Repeat("10\n", 8) + "80\n":                      "10ms 10ms]",
		"10\n10\n20\n":                                          "[10ms 10ms 20ms]",
		"Frame times, level 1\nframe,dt\n1,16\n":                "[16ms]",
		"16\nFrame times, level 2\n17\n":                        "[16ms 17ms]",
		"16\n# frame,dt\n17,5\n":                                "[16ms 17.5ms]",
	})
}

func TestASpoiltNumberIsRefusedAndNotSkipped(t *testing.T) {
	for _, line := range []string{"33.4 SLOW", "33.4 # hitch", "33.4,hitch", "33,4;hitch", "33,4 мс"} {
		expect(t, map[string]string{
			"16\n" + line + "\n17\n": `c.csv:2: found "` + line,
			line + "\n16\n17\n":      `c.csv:1: found "` + line,
		})
	}
}

func TestASpreadsheetsNumbersAreReadOrRefused(t *testing.T) {
	expect(t, map[string]string{
		"frametime_us\n16.700\n950\n33.400\n":              "c.csv:2: a number that reads as 16.700 us is ambiguous",
		"frametime_us\n16,700\n33,400\n":                   "c.csv:2: a number that reads as 16.700 us is ambiguous",
		"frametime_us\n900.125\n":                          "[900.125µs]",
		"Frame;Frametime\n1;16. Jul\n":                     `c.csv:2: found "16. Jul"; allowed: one number`,
		"frametime\nNA\n0\n":                               "no row has a time above 0",
		"1,17\n2,17\n3,33\n5,17\n6,17\n7,17\n8,17\n9,17\n": "[17ms 17ms 33ms 17ms",
		"1,17\n2,17\n3,33\n4,17\n1,17\n2,17\n3,17\n4,17\n": "[17ms 17ms 33ms 17ms",
	})
}

func TestOtherMeasurementsAreNotPlayed(t *testing.T) {
	expect(t, map[string]string{
		"300 frames in 5.0 seconds = 59.998 FPS\n":                "this is frame rates",
		"Bilder pro Sekunde\n59,9\n":                              "this is frame rates",
		"Temperature (C)\n16.5\n":                                 `under the header "Temperature (C)"`,
		"64 bytes: icmp_seq=1 time=16.7 ms\n":                     "the output of ping",
		"INFO bevy diagnostic: frame_time: 16.7ms (avg 16.9ms)\n": "Bevy's diagnostics",
		"Some\nprose,\nwhich takes 6 seconds\nto read\n":          "found no frame times",
	})
	expectNotes(t, map[string]string{
		"Time,Frametime\n15:26:01,20\n15:26:02,20\n15:26:03,20\n": "only a sample (4% of the frames)",
		"Time,Frametime\n15:26:01,20\n15:26:01,20\n15:26:02,20\n": "overrides); skipped no rows",
		"time,dt\n1,20\n2,20\n3,20\n":                             "only a sample (2% of the frames)",
		"time,dt\n1,20\n1.02,20\n1.04,20\n":                       "overrides); skipped no rows",
	})
}

func TestATotalMayHaveItsLabelOnTheRight(t *testing.T) {
	expect(t, map[string]string{
		"dt;note\n16;\n17;slow\n33;Total\n16,5;Average:\n": "[16ms 17ms]",
		"dt;quality\n16;max\n17;min\n":                     "[16ms 17ms]",
	})
}

func TestAnUnknownUnitInAHeadingIsNotGuessedAt(t *testing.T) {
	expect(t, map[string]string{
		"dt (мкс)\n900\n950\n":     "allowed in its brackets",
		"dt [sekundy]\n0,6\n0,7\n": "allowed in its brackets",
	})
}
