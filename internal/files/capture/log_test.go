package capture

import (
	"fmt"
	"strings"
	"testing"
)

func describeLog(text string) string {
	log, err := ReadLog("log.csv", strings.NewReader(text))
	if err != nil || log == nil {
		return fmt.Sprint(err)
	}
	var frames []string
	for _, f := range log.Frames {
		frames = append(frames, fmt.Sprintf("%.4f %g %g", f.Time, f.Position.X, f.Position.Y))
	}
	return strings.Join(frames, ", ")
}

func TestALogIsReadHoweverItWasSaved(t *testing.T) {
	const want = "0.0000 1.5 -2, 0.0160 2.5 -2, 0.0500 3.25 -2"
	for _, text := range []string{
		"time,x,y\n5,1.5,-2\n5.016,2.5,-2\n5.05,3.25,-2\n",
		"\ufeffMy game, x and time\r\n\r\nY;X;Time (ms)\r\n-2;1,5;100\r\n;;\r\n-2;2,5;116\r\n-2;3,25;150\r\n",
		"frame\tdt\tplayer.x\tplayer.y\tvel_x\n0\t99\t1.5\t-2\t7\n1\t16\t2.5\t-2\t7\n2\t34\t3.25\t-2\t7\n",
		"# t posX posY\n1700000000000000 1.5 -2\n1700000000016000 2.5 -2\n1700000000050000 3.25 -2\n",
		"time,x,y\n0,1.5,-2\nloading level\n0.016,2.5,-2\ntime,x,y\n0.05,3.25,-2\nTotal,7.25,-6\n0.06,3",
		"lane,time_s,delta_s,x_m,y_m,step_x_m\n1,1,0,1.5,-2,9\n1,1.016,0,2.5,-2,9\n1,1.05,0,3.25,-2,9\n",
	} {
		if got := describeLog(text); got != want {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestALogThatCouldBeMisreadIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"time,x\n0,1\n0.016,\n":                               `log.csv:3: found "" under "x"`,
		"time,x\n0,1\n0.016,NaN\n":                            `log.csv:3: found "NaN" under "x"`,
		"time,x\n0,1\n0.016,1e300\n":                          `log.csv:3: found "1e300"`,
		"time,x\n0,1\n0,016,2,5\n":                            "log.csv:3: the row has 4 fields",
		"time;x\n0.1;999.5\n0.116;1,002\n":                    "log.csv:3: the comma",
		"frame,x\n1,2\n":                                      "log.csv:1: found positions, but no column of times",
		"time,ball_x,enemy_x\n0,1,2\n":                        `log.csv:1: found both "ball_x" and "enemy_x"`,
		"lane,time,x\n1,0,1\n2,0,1\n":                         "log.csv:3: found a second lane",
		"frame,time,x\n1,0,1\n11,0.1,2\n":                     "the frame numbers have gaps",
		"time,x\n0,1\n0.2,2\n0.4,3\n":                         "put the unit in their heading, as in time_s",
		"time,x\n" + strings.Repeat("1,2\n", MostLogFrames+1): "log.csv:100002: found more than 100000 frames",
	} {
		if got := describeLog(text); !strings.Contains(got, want) {
			t.Errorf("%.40q gives %.200s", text, got)
		}
	}
}

func TestFrameTimesPointsALogToDiagnose(t *testing.T) {
	read, err := Read("log.csv", strings.NewReader("time,x\n0,1\n0.016,2\n0.05,3\n"))
	if err != nil || len(read.Chains[0].Lengths) != 2 || !strings.Contains(read.Remarks[0], "fixstep diagnose") {
		t.Errorf("it gives %+v, %v", read, err)
	}
}
