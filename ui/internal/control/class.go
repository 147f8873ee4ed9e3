package control

import (
	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
)

// Class is nil unless this session is a teacher's.
func (c *Controller) Class() host.Class { return c.class }

// Leading reports whether a class is following this session.
func (c *Controller) Leading() bool { return c.class != nil && c.class.Following() }

// HandOut gives every student the present set-up.
func (c *Controller) HandOut() {
	c.handOut(host.Handout{Setup: c.livePlan()}, "Every student now has this set-up to play with.")
}

// HandOutPage gives every student a page of a lesson, as it is written.
func (c *Controller) HandOutPage(lesson *content.Lesson, index int) {
	plan, err := c.library.Setup(lesson.Pages[index].Arrangement, nil)
	if !c.report(err) {
		return
	}
	news := "Every student now has this page, to go on from alone."
	if c.changed {
		news = "Every student now has this page as it is written, without your changes."
	}
	c.handOut(host.Handout{Setup: plan, Lesson: lesson, Page: index}, news)
}

func (c *Controller) handOut(handout host.Handout, news string) {
	if err := c.class.HandOut(handout); err != nil {
		c.Warn("Not handed out: " + err.Error())
		return
	}
	c.Say(news)
}
