package ui

import (
	"testing"
	"time"

	"fixstep/internal/content"
	"fixstep/internal/harness"
	"fixstep/internal/keys"
)

func TestTheSandboxActsOnEveryLane(t *testing.T) {
	u := open("scene=hop lane:physics=30 lane:physics=100")
	wantBall := func(low, high float64, bodies int) {
		t.Helper()
		for lane := range 2 {
			frame := u.Run().Latest(lane)
			if y := frame.Drawn.Position.Y; y < low || y > high || len(frame.Picture.Poses) != bodies {
				t.Fatalf("lane %d has %d bodies, and the ball at %g m", lane+1, len(frame.Picture.Poses), y)
			}
		}
	}
	picture := u.shown.boxes[0].Picture
	x, y := picture.X+picture.W/2, picture.Y+picture.H-3
	u.Handle(keys.Event{Mouse: keys.Press, X: x, Y: y})
	u.Handle(keys.Event{Mouse: keys.Drag, X: x, Y: y - 10})
	u.wait(time.Second)
	wantBall(2.3, 3.2, 1)
	u.Handle(keys.Event{Mouse: keys.Release})
	u.wait(2 * time.Second)
	wantBall(0.2, 0.4, 1)
	u.press("g w w").wait(time.Second).press("t").wait(200 * time.Millisecond).press("o")
	wantBall(1, 1.5, 2)
}

func TestAClickOnALaneThatHasGoneDoesNothing(t *testing.T) {
	u := open("")
	picture := u.shown.boxes[2].Picture
	u.enter("smoothing=none") // and the screen is not drawn again before the click
	u.Handle(keys.Event{Mouse: keys.RightPress, X: picture.X + 5, Y: picture.Y + 1})
	if u.Run().DroppedBodies() != 0 {
		t.Error("a body was dropped")
	}
}

func TestTheMouseDoesNothingUnderAMenu(t *testing.T) {
	u := open("").press("p")
	u.Handle(keys.Event{Mouse: keys.RightPress, X: 40, Y: 4})
	if u.Run().DroppedBodies() != 0 {
		t.Error("a body was dropped")
	}
}

func TestABodyCannotBeDroppedBeyondTheWorld(t *testing.T) {
	const text = "view = [0, 0, 2e6, 2e6]\nbody = [{ shape = 'circle', radius = 1, position = [0, 0] }]"
	config := harness.Config("")
	config.Setup.Scene = harness.Must(content.ParseScene("far", text, nil))
	sit(config, 80, 24).press("o").sees(t, "up to a million metres")
}

func TestACarriedBodyStaysInTheView(t *testing.T) {
	u := open("scene=hop").press("g")
	for range 60 {
		u.press("w")
	}
	if y, top := u.Run().Latest(0).Grip.At.Y, u.Run().Scene().View.Max.Y; y != top {
		t.Errorf("it is pulled to %g m, and the view ends at %g", y, top)
	}
}
