package ui

import (
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

const whyNoSuspend = "The class runs in this program, so suspending it would freeze every student's screen. " +
	"Open another terminal instead."

func toggleFollowing(s *Session, _ int) {
	if s.guide.InPoll() {
		s.control.Notice.Say("Everyone follows you until the poll ends.")
		return
	}
	s.class.SetFollowing(!s.class.Following())
}

// handOut gives every student the open page of a lesson, or else the set-up that is running.
func handOut(s *Session, _ int) {
	s.guide.EndPoll()
	if page := s.guide.Page(); page != nil {
		s.control.HandOutPage(page.Lesson, page.Index)
	} else {
		s.control.HandOut()
	}
}

func (s *Session) choosingPollSize() bool { return s.menu != nil && s.menu.Opener == keys.QuickPoll }

func (s *Session) startPoll(choices int) {
	s.clearForActivity()
	s.guide.StartPoll(choices)
}

// Adopt starts what the teacher handed out.
func (s *Session) Adopt(handout host.Handout) {
	s.events++
	if handout.Lesson != nil {
		s.adoptPage(handout)
	} else if s.control.Adopt(handout.Setup) {
		s.guide.Forget()
		s.menu = nil
	}
}

func (s *Session) adoptPage(handout host.Handout) {
	if opened := s.guide.OpenPage(handout.Lesson, handout.Page); !opened {
		return
	}
	s.clearForActivity()
	if !s.guide.Page().Asking() { // a notice would cover the choices
		s.control.Notice.Say("The teacher handed you this page.")
	}
}
