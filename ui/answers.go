package ui

import "fixstep/ui/internal/bars"

// choices returns how many answers the question on screen has, or 0 if there is none.
func (s *Session) choices() int {
	if s.following() {
		return s.leader.Ballot().Choices
	}
	return s.guide.Choices()
}

// answer votes, or answers the user's own question. In a class, that is recorded too.
func answer(s *Session, choice int) {
	if choice >= s.choices() {
		return
	}
	if s.following() {
		s.leader.Vote(choice)
		return
	}
	given := s.guide.Answer(choice)
	if given != nil && s.leader != nil {
		s.answeredIn = s.guide.Current()
		s.leader.Record(*given)
	}
}

func (s *Session) studentBadge() bars.Badge {
	return bars.StudentBadge(s.leader, bars.OwnWork{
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
