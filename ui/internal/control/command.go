package control

import (
	"errors"
	"math"
	"slices"

	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
)

// Do carries out a command, or says why not.
func (c *Controller) Do(command setup.Command) {
	if command.Verb != setup.Set && command.Verb != setup.Drop {
		c.apply(command) // nothing can be wrong with it, and the mouse sends many
		return
	}
	c.DoLine(host.Line{Commands: []setup.Command{command}})
}

// DoLine carries out all of a line, or none of it and says why. A scene comes
// first, wherever it stands, since it would discard the settings before it.
func (c *Controller) DoLine(line host.Line) { c.report(c.tryLine(line)) }

func (c *Controller) tryLine(line host.Line) error {
	present := c.Run().Setup()
	before := present
	if line.Scene != nil {
		before = c.planFor(line.Scene)
	}
	after := before
	for _, command := range line.Commands {
		if command.Verb == setup.Set {
			after.User = after.User.With(command.Value)
		}
	}
	needsNewRun := line.Scene != nil || !after.SameLanes(&present)
	if err := c.check(&after, line.Commands, needsNewRun); err != nil {
		return err
	}

	if needsNewRun {
		if err := c.startForLine(after, line); err != nil {
			return err
		}
	}
	for _, command := range line.Commands {
		if startedWithIt := needsNewRun && command.Verb == setup.Set; !startedWithIt {
			c.apply(command)
		}
	}
	c.warnOfNewNote(before.Notes(), after.Notes())
	return nil
}

// check refuses commands that would leave a run that cannot be, or is too much work.
func (c *Controller) check(after *setup.Setup, commands []setup.Command, isNewRun bool) error {
	dropped := c.Run().DroppedBodies()
	if isNewRun {
		dropped = 0
	}
	for _, command := range commands {
		switch {
		case command.Verb == setup.Reset:
			dropped = 0
		case command.Verb != setup.Drop:
		case dropped >= lab.MostDropped(after.Scene):
			return errors.New("there is no room for more bodies; a reset clears the dropped ones")
		case max(math.Abs(command.Vec.X), math.Abs(command.Vec.Y)) > setup.Farthest:
			return errors.New("a body cannot be dropped there; allowed: up to a million metres from the origin")
		default:
			dropped++
		}
	}
	if err := after.Check(); err != nil {
		return err
	}
	return c.limits.CheckWithDropped(after, dropped)
}

func (c *Controller) startForLine(plan setup.Setup, line host.Line) error {
	if line.Scene == nil {
		plan.GoLive()
	}
	if err := c.start(plan, nil); err != nil {
		return err
	}
	c.changed = c.guided || slices.ContainsFunc(line.Commands, changesTheRun)
	if line.Scene != nil && !c.guided && c.notice.Text == "" {
		c.Say(line.Scene.About)
	}
	return nil
}

func changesTheRun(command setup.Command) bool {
	return command.Verb != setup.Set || command.Value.Setting.Scope != setup.Viewer
}

func (c *Controller) apply(command setup.Command) {
	wasReplaying := c.Run().Replaying()
	c.endWalk()
	c.player.Apply(command)
	c.panels.NoteCommand(command.Verb)
	c.changed = c.changed || changesTheRun(command)
	if wasReplaying && !c.Run().Replaying() {
		c.Say("You have taken over from the recording.")
	}
}

// warnOfNewNote gives the first note that was not true before.
func (c *Controller) warnOfNewNote(before, after []string) {
	for _, note := range after {
		if !slices.Contains(before, note) {
			c.Warn(note)
			return
		}
	}
}
