package protocol_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"unicode"

	"fixstep/internal/sim/protocol"
	"fixstep/loop"
	"fixstep/world"
)

var requests = map[string]string{
	"hello 1":               "{hello 0 false {{0 0} 0}}",
	"now\r":                 "{now 0 false {{0 0} 0}}",
	"step 0,025 1":          "{step 0.025 true {{0 0} 0}}",
	"step 0 0":              "{step 0 false {{0 0} 0}}",
	" draw -1,5\t2e-3  3 ":  "{draw 0 false {{-1.5 0.002} 3}}",
	"":                      "bad-request: found nothing after @fx",
	"jump \x1b[2J":          `bad-request: found "jump`,
	"step 0.1":              "allowed: step DT JUMP",
	"hello 2":               "bad-request: the kit speaks version 2; allowed: 1",
	"step -0.1 0":           "bad-number: step was given -0.1 s",
	"step 0.1 2":            "bad-number: step was given the jump 2",
	"step nan 0":            `bad-number: step was given "nan"`,
	"draw 1 -Infinity 0":    `bad-number: draw was given "-Infinity"`,
	"draw 1e999 0 0":        `bad-number: draw was given "1e999"`,
	"draw undefined 0 None": `bad-number: draw was given "undefined"`,
}

func TestARequestIsReadOrItsFaultIsNamed(t *testing.T) {
	for text, want := range requests {
		request, err := protocol.Parse(text)
		got := fmt.Sprint(request)
		if fault, isFault := errors.AsType[*protocol.Fault](err); isFault {
			got = fmt.Sprintf("%s: %v", fault.Name, fault)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestRepliesLoseNoDigit(t *testing.T) {
	body := world.State{Pose: world.Pose{Position: world.Vec{X: 1.0 / 3, Y: 1e-7}, Angle: -2}, Spin: 5}
	got := []string{
		protocol.HelloReply(59.94 * loop.Hz), protocol.NowReply(604_800_000_000_001),
		protocol.FrameReply(true, false), protocol.BodyReply(body, true),
	}
	const want = "59.94|604800000000001|1 0|0.3333333333333333 1e-07 -2 0 0 5 1"
	if strings.Join(got, "|") != want {
		t.Errorf("got %q", got)
	}
}

func FuzzParse(f *testing.F) {
	for text := range requests {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		request, err := protocol.Parse(text)
		if err != nil && strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Errorf("the message %q is not safe to show", err)
		}
		pose := request.Pose
		for _, number := range []float64{request.DT, pose.Position.X, pose.Position.Y, pose.Angle} {
			if math.IsNaN(number) || math.IsInf(number, 0) || request.DT < 0 {
				t.Errorf("got %+v", request)
			}
		}
	})
}
