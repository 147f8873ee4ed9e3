package class

import (
	"context"
	"io"
	"slices"
	"testing"
	"time"

	"fixstep/internal/class/access"
	"fixstep/internal/harness"
)

// hourTrace stands in for a long trace. Like the real one, it says why it was stopped.
var hourTrace = withTrace(func(ctx context.Context, stdout io.Writer, _ func()) {
	access.Sleep(ctx, time.Hour)
	if ctx.Err() != nil {
		_, _ = io.WriteString(stdout, context.Cause(ctx).Error())
	}
})

// startTrace returns what the trace prints.
func (c *client) startTrace() *testLog {
	output := &testLog{}
	session := harness.Must(c.NewSession())
	session.Stdout = output
	session.Stderr = output
	harness.Must(0, session.Start("trace --physics 59"))
	wait(time.Second)
	return output
}

func (r *classroom) wantNames(want ...string) {
	r.t.Helper()
	if names := r.names(); !slices.Equal(names, want) {
		r.t.Errorf("the list is %q, not %q", names, want)
	}
}

func TestATraceIsOnTheTeachersListAndInTheLogAndCanBeRemoved(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		first := r.logIn("ada", classCode).startTrace()
		r.logIn("ada", classCode).startTrace()
		r.wantNames("ada (command)", "ada (command)")
		wantText(t, r.log.String(), `"ada" started "trace --physics 59" from `+schoolAddress)
		r.press("esc u")
		r.teacherSees("trace --physics 59")

		r.press("enter down enter")
		wait(time.Second)
		r.wantNames("ada (command)")
		wantText(t, first.String(), "the teacher has stopped")
		wantText(t, r.log.String(), `"ada" ended "trace --physics 59"`)
		sees(t, r.join("bo", classCode), "resume code") // in the place that was freed

		wait(time.Hour)
		r.wantNames("bo")
	}, hourTrace, withPlaces(2), paused)
}

func TestRemovingAStudentStopsTheirTraces(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		code := resumeCodeOf(t, r.join("ada", classCode))
		r.logIn("whoever", code).startTrace()
		r.logIn("bo", classCode).startTrace()
		r.wantNames("ada", "ada (command)", "bo (command)")
		r.remove("ada")
		r.wantNames("bo (command)")
	}, hourTrace, paused)
}
