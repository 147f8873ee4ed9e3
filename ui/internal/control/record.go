package control

import (
	"errors"

	"fixstep/internal/term/host"
)

// recorder is the recording that is being made, and what went wrong with earlier ones.
type recorder struct {
	current host.Recording // nil if there is none
	err     error
}

func (r *recorder) failed() bool { return r.current != nil && r.current.Err() != nil }

// Recording returns the name of the recording that is being made, or nothing.
func (c *Controller) Recording() string {
	if c.recorder.current == nil {
		return ""
	}
	return c.recorder.current.Name()
}

// StartRecording starts the run again, since a recording must begin at time 0.
func (c *Controller) StartRecording(files host.Files) {
	if c.hasStudent {
		c.Warn(host.ErrNotRecordable.Error())
		return
	}
	plan := c.livePlan()
	recording, err := files.Record(&plan)
	if !c.report(err) || !c.report(c.start(plan, recording)) {
		return
	}
	c.changed = true
	c.Say("Recording to " + recording.Name() + ". A new scene or preset ends it.")
}

// StopRecording ends the recording, if there is one. The run goes on.
func (c *Controller) StopRecording() {
	recording := c.recorder.current
	if recording == nil {
		return
	}
	c.recorder.current = nil
	c.Run().StopRecording()
	err := recording.Finish(c.Run().Reached())
	c.recorder.err = errors.Join(c.recorder.err, err)
	if c.report(err) {
		c.Say("The recording ends here. It is saved as " + recording.Name())
	}
}

// Close ends any recording, and reports whether every one was written whole.
func (c *Controller) Close() error {
	c.StopRecording()
	return c.recorder.err
}
