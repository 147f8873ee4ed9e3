package ui

import (
	"math"
	"strings"
	"testing"
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/internal/term/keys"
	"fixstep/world"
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

func TestARightClickDropsABodyUnlessItMissesThePicture(t *testing.T) {
	for _, names := range []string{"", "s"} {
		u := open("").press(names).sees(t, "glide").mouse(keys.RightPress, 5, -1).mouse(keys.RightPress, 5, 1)
		if dropped := u.Run().DroppedBodies(); dropped != 1 {
			t.Errorf("after %q, %d bodies were dropped", names, dropped)
		}
	}
}

const oneBall = "\nbody = [{ shape = 'circle', radius = 1, position = [0, 0] }]"

func TestABodyCannotBeDroppedBeyondTheWorld(t *testing.T) {
	for _, view := range []string{"view = [0, 0, 9, 2e6]", "view = [-2e6, 0, -1.5e6, 9]"} {
		inScene(view+oneBall).press("o").sees(t, "up to a million metres")
	}
}

func TestABodyCannotBeCarriedBeyondTheWorld(t *testing.T) {
	u := inScene("view = [-2e6, -2e6, 2e6, 2e6]" + oneBall).press("g w w w w w a a a a a")
	if at := u.Run().Latest(0).Grip.At; at != (world.Vec{X: -setup.Farthest, Y: setup.Farthest}) {
		t.Errorf("it is pulled to %v", at)
	}
}

func TestACarriedBodyStaysInTheView(t *testing.T) {
	u := open("scene=hop").press("g")
	view := u.Run().Scene().View
	for names, corner := range map[string]world.Vec{"w d ": view.Max, "s a ": view.Min} {
		if at := u.press(strings.Repeat(names, 60)).Run().Latest(0).Grip.At; at != corner {
			t.Errorf("it is pulled to %v, and the view ends at %v", at, corner)
		}
	}
}

func TestTheKeysOfAHeldBodyEndWithTheHold(t *testing.T) {
	for _, names := range []string{"g", "t", "tab", "1"} {
		u := open("scene=hop").press("g s").sees(t, "!Settings")
		if u.press(names+" s").sees(t, "Settings").Run().Latest(0).Grip.Holding {
			t.Errorf("after %q the body is still held", names)
		}
	}
}

func TestTheNextBodyAfterTheLastIsTheFirst(t *testing.T) {
	u := open("scene=hop").press("o g")
	for _, want := range []int{1, 0} {
		if got := u.press("n").Run().Latest(0).Grip.Body; got != want {
			t.Errorf("it holds body %d, not %d", got, want)
		}
	}
}

func TestAClickTakesTheBodyUnderItAndNoOther(t *testing.T) {
	u := open("scene=hop smoothing=none").mouse(keys.Press, 5, 2).mouse(keys.Drag, 6, 2).mouse(keys.Release, 6, 2)
	if u.control.Changed() {
		t.Error("a drag on nothing changed the run")
	}
	u.mouse(keys.RightPress, 5, 2).mouse(keys.RightPress, 20, 2).mouse(keys.Press, 5, 2)
	if grip := u.Run().Latest(0).Grip; !grip.Holding || grip.Body != 1 {
		t.Errorf("the grip is %+v", grip)
	}
	if u.mouse(keys.Release, 5, 2).mouse(keys.Drag, 9, 2).Run().Latest(0).Grip.Holding {
		t.Error("the body is held after the button came up")
	}
}

func TestDraggingBesideACraftIsTheStick(t *testing.T) {
	u := open("scene=lander")
	wantStick := func(tilt, thrust float64) {
		t.Helper()
		stick := u.wait(500 * time.Millisecond).Run().Latest(0).Flight.Stick
		if math.Abs(stick.X-tilt) > 0.01 || math.Abs(stick.Y-thrust) > 0.01 {
			t.Errorf("the stick is at %v, not (%g, %g)", stick, tilt, thrust)
		}
	}
	u.mouse(keys.Press, 40, 3).mouse(keys.Drag, 45, 1)
	wantStick(0.5, 0.65)
	u.mouse(keys.Release, 45, 1).mouse(keys.Drag, 50, 1)
	wantStick(0, 0)
	u.press("g").mouse(keys.Press, 40, 3)
	wantStick(0, 0)
}

func TestTheKeysOfACraftWorkOnlyWithOne(t *testing.T) {
	open("scene=lander").sees(t, "flies its own course").press("w").wait(time.Second).sees(t, "Touch down")
	if open("").press("w a d").control.Changed() {
		t.Error("they changed a scene with no craft")
	}
}

func TestABodyIsLetGoEvenUnderAMenu(t *testing.T) {
	u := open("scene=hop smoothing=none")
	picture := u.shown.boxes[0].Picture
	u.Handle(keys.Event{Mouse: keys.Press, X: picture.X + picture.W/2, Y: picture.Y + picture.H - 3})
	held := u.Run().Latest(0).Grip.Holding
	u.press("?").Handle(keys.Event{Mouse: keys.Release})
	if !held || u.Run().Latest(0).Grip.Holding {
		t.Errorf("it was held: %v; and is: %v", held, u.Run().Latest(0).Grip.Holding)
	}
}
