package control

import (
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/lanes"
)

// Carrying reports whether the keys have hold of a body.
func (c *Controller) Carrying() bool { return c.pointer.isCarrying() }

// GrabOrLetGo takes the watched body, or lets go of the one that is carried.
func (c *Controller) GrabOrLetGo() { c.Do(c.pointer.grabOrLetGo(c.Run())) }

// GrabNext takes the next body instead.
func (c *Controller) GrabNext() { c.Do(c.pointer.grabNext(c.Run())) }

// Carry moves the body up, left, down or right, for 0 to 3.
func (c *Controller) Carry(heading int) { c.Do(c.pointer.carry(c.Run().Scene(), headings[heading])) }

// Throw lets the body go at speed, the way that it was last carried.
func (c *Controller) Throw() { c.Do(c.pointer.throw(c.Run().Scene())) }

// Drop drops a new body from above.
func (c *Controller) Drop() { c.Do(dropFromAbove(c.Run())) }

// Mouse does what a mouse event asks, if anything. boxes are the lanes as the user last saw them.
func (c *Controller) Mouse(event keys.Event, boxes []lanes.Box) {
	if command, ok := c.pointer.mouse(event, boxes, c.Run()); ok {
		c.Do(command)
	}
}
