package class

import (
	"context"
	"fmt"
	"log"

	"fixstep/internal/class/access"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
)

// visit is a student's time on one connection. It is that connection's term.App and access.Seat,
// and stays so when the run behind it has to start afresh.
type visit struct {
	*studentRun
	seat   *sitting
	leader leader // for a new run
	config host.Config
	log    *log.Logger
}

// begin takes up the run that was kept, or starts one.
func (v *visit) begin(student access.Student) error {
	if kept := v.seat.run; kept != nil {
		*kept.leader = v.leader
		v.studentRun = kept
		v.catchUp()
	} else if err := v.startRun(student.Notices); err != nil {
		return err
	}
	if student.Opening != nil {
		v.Open(*student.Opening)
	}
	if student.Seated != nil {
		student.Seated(v)
	}
	return nil
}

func (v *visit) startRun(notices []string) (err error) {
	v.seat.run = nil // so that a later login does not find one that failed
	v.leader.occupant.isStale.Store(true)
	v.studentRun, err = newStudentRun(v.config, new(v.leader), notices)
	v.seat.run = v.studentRun
	return err
}

// drive shows the screen. After a panic it starts the run afresh, unless that keeps happening.
func (v *visit) drive(ctx context.Context, app term.App, terminal term.Served) (err error) {
	var panics access.Panics
	whose := fmt.Sprintf("the screen of %q", v.seat.Name)
	for !access.Survive(v.log, whose, func() { _, err = term.Serve(ctx, app, terminal) }) {
		recovery, place := panics.Add(), v.place
		if recovery == access.GiveUp {
			v.seat.run = nil
			return errKeepsFailing
		}
		if err := v.startRun([]string{access.ResetNotice}); err != nil {
			return err
		}
		if recovery == access.ResetToSamePage {
			v.GoTo(place)
			v.Announce(access.ResetNotice)
		}
		terminal.Encoder.Forget()
	}
	return err
}

func (v *visit) Name() string       { return v.seat.Name }
func (v *visit) ResumeCode() string { return v.seat.ResumeCode }
func (v *visit) Token() string      { return v.seat.token }
