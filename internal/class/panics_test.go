package class

import (
	"errors"
	"strings"
	"testing"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
	"fixstep/ui"
)

func TestAStudentsPanicResetsTheirScreenAlone(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		bo := r.join("bo", classCode)
		bo.enter("physics=42")
		ada := r.join("ada", classCode)
		code := resumeCodeOf(t, ada)
		ada.Type("l\r\x1b[6~")
		sees(t, ada, "page 2 of")
		ada.hangUp()
		kept := r.adasRun()
		kept.Student = harness.Must(ui.NewStudent(studentWithLibrary(r), faultyLeader{kept.leader}))

		ada = r.join("ada", code)
		sees(t, ada, "started afresh", code, "page 2 of")
		ada.hangUp()
		sees(t, r.join("ada", code), "page 2 of")
		sees(t, bo, "physics 42 Hz")
		if count := strings.Count(r.log.String(), `the screen of "ada" failed`); count != 1 {
			t.Errorf("%d panics were logged", count)
		}
	}, paused)
}

// faultyEncoder panics whatever the run, as a fault of the driver would.
type faultyEncoder struct{ term.Encoder }

func (faultyEncoder) Encode(*cells.Grid) []byte { panic("a fault") }
func (faultyEncoder) Forget()                   {}

func TestAScreenThatKeepsPanickingEndsItsConnection(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		run := r.runOfNewStudent()
		v := &visit{
			studentRun: run, seat: &sitting{run: run}, leader: *run.leader, config: r.options.Session, log: r.Log(),
		}
		terminal := term.Terminal{Encoder: faultyEncoder{}, Size: func() (int, int) { return 80, 24 }}
		err := v.drive(t.Context(), v, term.Served{Terminal: terminal})
		if count := strings.Count(r.log.String(), "failed"); !errors.Is(err, errKeepsFailing) || count != 3 {
			t.Errorf("got %v after %d panics", err, count)
		}
		if v.seat.run != nil {
			t.Error("the run that failed is kept")
		}
	}, paused)
}

// faultyLeader makes a student's screen panic when it is drawn.
type faultyLeader struct{ host.Leader }

func (faultyLeader) Badge() string { panic("a fault") }
