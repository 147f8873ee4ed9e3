package class

import (
	"strings"
	"testing"

	"fixstep/internal/cells"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// quits presses keys, and reports whether any of them asks the driver to quit.
func quits(app term.App, names string) (quit bool) {
	for name := range strings.FieldsSeq(names) {
		quit = app.Handle(keys.Event{Key: keys.Key(name)}) == host.Quit || quit
	}
	return quit
}

func screenOf(app term.App) string {
	var grid cells.Grid
	grid.Resize(80, 24)
	app.Draw(&grid, host.Link{})
	return grid.String()
}

func TestEndingTheClassTakesAYes(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.join("ada", classCode)
		r.join("bo", classCode)
		r.join("cy", classCode).hangUp()
		app, release := r.console(nil)
		defer release()
		for _, names := range []string{"q enter", "ctrl-c ctrl-c q pgdn enter", "q down esc", "q down n"} {
			if quits(app, names) || strings.Contains(screenOf(app), "End it?") {
				t.Errorf("after %q:\n%s", names, screenOf(app))
			}
		}
		quits(app, "q")
		wantText(t, screenOf(app), "2 students connected")
		before := app.Version()
		quits(app, "down")
		if app.Version() == before {
			t.Error("the driver is not told that the choice has moved")
		}
		if app.Handle(keys.Event{Key: keys.Enter, Pasted: true}) == host.Quit {
			t.Error("pasted text ended the class")
		}
		if !quits(app, "enter") {
			t.Error("the class cannot be ended")
		}
		if !quits(app, "q y") {
			t.Error("y is not taken for a yes")
		}
	}, paused)
}

func TestATeacherOverSSHLeavesUnasked(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		local, releaseLocal := r.console(nil)
		defer releaseLocal()
		remote := r.teacher.NewConsole(nil)
		defer remote.Close()
		quits(local, "q")
		if strings.Contains(screenOf(remote), "End it?") || !quits(remote, "q") {
			t.Errorf("the remote console shows:\n%s", screenOf(remote))
		}
	}, paused)
}
