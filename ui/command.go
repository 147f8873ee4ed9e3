package ui

import (
	"cmp"
	"errors"
	"time"

	"fixstep/internal/lab"
)

// do carries out a command, or says why not.
func (s *Session) do(command lab.Command) {
	if err := s.try(command); err != nil {
		s.warn(err.Error())
	}
}

func (s *Session) try(command lab.Command) error {
	s.version++
	if command.Verb == lab.Set {
		return s.change(command.Value)
	}
	if command.Verb == lab.Drop && !s.run.CanDrop() {
		return errors.New("there is no room for more bodies; a reset clears the dropped ones")
	}
	s.panels.notice(command.Verb)
	s.touched = true
	s.apply(command)
	return nil
}

func (s *Session) change(value lab.Value) error {
	setup := s.run.Setup()
	if value.Setting.Name == lab.SceneName {
		scene, err := s.config.Library.Scene(lab.Values{value}.Settings().Scene)
		if err == nil {
			s.chooseScene(scene)
		}
		return err
	}
	anew, before := setup.StartsAnew(value), setup.Notes()
	setup.User = setup.User.With(value)
	if err := cmp.Or(setup.Check(), s.config.Limits.Check(&setup)); err != nil {
		return err
	}
	if anew {
		setup.GoLive()
		if err := s.startRecorded(setup, nil); err != nil {
			return err
		}
	} else {
		s.apply(lab.Change(value))
	}
	s.touched = s.touched || !isViewer(value)
	s.sayNew(before, setup.Notes())
	return nil
}

// apply gives the run a command. Any command returns to the present first.
func (s *Session) apply(command lab.Command) {
	c, replaying := &s.clock, s.run.Replaying()
	c.playhead = max(c.playhead, s.run.Now())
	s.run.Apply(command, c.playhead)
	c.shown, s.panels.walk = max(c.shown, s.run.Now()), nil
	// A frame of the spiral can last minutes. Nobody should wait that out to see a cure.
	if command.Verb != lab.Stall && s.run.Next()-c.playhead > time.Second {
		c.playhead = s.run.Next() - time.Millisecond
	}
	if replaying && !s.run.Replaying() {
		s.say("You have taken over from the recording.")
	}
}
