package ui

import (
	"fmt"

	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/activity"
	"fixstep/ui/internal/panels"
)

// choices returns how many answers the question on screen has, or 0 if there is none.
func (s *Session) choices() int {
	if s.following() {
		return s.leader.Ballot().Choices
	}
	return s.guide.Choices()
}

// answer votes, or answers the user's own question. In a class, that is recorded too.
func answer(s *Session, choice int) {
	if s.following() {
		s.vote(choice)
		return
	}
	if choice >= s.choices() {
		s.control.Notice.Say(fmt.Sprintf("There is no choice %d. Press 1 to %d.", choice+1, s.choices()))
		return
	}
	given := s.guide.Answer(choice)
	if given != nil && s.leader != nil {
		s.answeredIn = s.guide.Current()
		s.leader.Record(*given)
	}
}

func (s *Session) vote(choice int) {
	if choice >= s.choices() {
		s.noteStrayDigit(choice + 1)
		return
	}
	s.stray = strayKey{}
	s.leader.Vote(choice)
}

// askingPage returns the page that waits for a served student's own answer, or nil.
func (s *Session) askingPage() *activity.Page {
	if page := s.guide.Page(); s.leader != nil && page != nil && page.Asking() {
		return page
	}
	return nil
}

// recordIfSkipped notes that a page ran with no answer. It gives the right one away, so a later answer proves less.
func (s *Session) recordIfSkipped(asked *activity.Page) {
	if asked == nil || asked.Asking() || s.answeredIn == asked {
		return
	}
	if question := host.QuestionOn(asked.Lesson, asked.Index); question.Right != content.NoChoice {
		s.leader.Record(host.OwnAnswer{Question: *question, Choice: content.NoChoice})
	}
}

func (s *Session) studentBadge() panels.Badge {
	if s.stray.why != "" {
		return panels.AlarmBadge(s.leader, s.stray.why)
	}
	return panels.StudentBadge(s.leader, panels.OwnWork{
		Asked:    s.guide.Choices() > 0,
		Answered: s.answeredIn != nil && s.answeredIn == s.guide.Current(),
	})
}

// uncoverNewVote closes a student's menu or prompt as a vote opens, since they would miss it there.
func (s *Session) uncoverNewVote() {
	wasOpen := s.voteIsOpen
	s.voteIsOpen = s.following() && s.choices() > 0
	if s.voteIsOpen && !wasOpen {
		s.clearForActivity()
		s.control.Notice.Clear()
	}
}
