package migrate

import (
	"time"

	"fixstep/internal/class/record"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
)

func (s *savedClass) row() record.Class {
	return record.Class{
		Name:         s.ID,
		Code:         s.Code,
		CodeIsSecret: s.CodeIsSecret,
		HasRoster:    s.HasRoster,
		SavedAt:      s.SavedAt,
		Ended:        s.Ended,
		Following:    s.Following,
		Place:        s.Place,
		Released:     s.HandedOut,
		QuickPolls:   s.Polls.QuickPolls,
	}
}

// asAnswer returns a row for the tally's question that has no choice yet.
func (t *tally) asAnswer(class string) answer {
	question := &t.Question
	wording := words.Plain(question.Text)
	return answer{Lesson: question.Lesson, Page: question.Page, Question: wording, Class: class, Kind: record.Vote}
}

// unsavedVotes returns those that were still waiting for votes.csv. A nil class has none.
func (s *savedClass) unsavedVotes() (votes []answer) {
	if s == nil {
		return nil
	}
	for _, t := range s.Polls.Tallies {
		for round, ballots := range t.Rounds {
			for _, ballot := range ballots {
				if ballot.Saved || ballot.Chosen < 1 || ballot.Chosen > len(t.Question.Choices) {
					continue
				}
				vote := t.asAnswer(s.ID)
				vote.Time = ballot.Time
				vote.Name = ballot.Name
				vote.Round = round + 1
				vote.Choice = ballot.Chosen
				vote.Text = t.Question.Choices[ballot.Chosen-1]
				if t.Question.Right != record.NoKey {
					vote.Right = new(ballot.Chosen-1 == t.Question.Right)
				}
				votes = append(votes, vote)
			}
		}
	}
	return votes
}

// nameAt tells a guest who was removed from the next one of that name. A nil class changes no name.
func (s *savedClass) nameAt(name, class string, when time.Time) string {
	if s == nil || class != s.ID || s.HasRoster {
		return name
	}
	for _, removal := range s.Removed {
		if removal.Name == name && !when.After(removal.Time) {
			return name + " (removed)"
		}
	}
	return name
}

func (b *builder) addSeats() {
	class := b.classes[b.last.ID]
	for _, seat := range b.last.Seats {
		if seat.Name != "" && record.PlainCode(seat.ResumeCode) != "" {
			student := b.studentNamed(seat.Name)
			b.rows.Seats = append(b.rows.Seats,
				record.Seat{Class: class, Student: student, ResumeCode: seat.ResumeCode})
		}
	}
	for _, removal := range b.last.Removed {
		student := b.studentNamed(b.last.nameAt(removal.Name, b.last.ID, removal.Time))
		b.rows.Seats = append(b.rows.Seats, record.Seat{Class: class, Student: student, Removed: true})
	}
}

// addVotings also takes each question's whole list of choices, and its key, which votes.csv may lack.
func (b *builder) addVotings() {
	for _, t := range b.last.Polls.Tallies {
		question := b.questionOf(new(t.asAnswer(b.last.ID)))
		question.Order = nil
		question.Key = record.NoKey
		for place, words := range t.Question.Choices {
			question.Order = append(question.Order, question.ChoiceNamed(words))
			if place == t.Question.Right {
				question.Key = question.Order[place]
			}
		}
		b.rows.Votings = append(b.rows.Votings, record.Voting{
			Class:    b.classes[b.last.ID],
			Question: question.ID,
			Round:    max(len(t.Rounds), 1),
			Stage:    b.last.stageOf(&t),
		})
	}
}

// stageOf goes by the teacher's place. The file does not say how far an earlier
// question got, so one that has votes is taken to have had its answer shown.
func (s *savedClass) stageOf(t *tally) record.Stage {
	question, place := &t.Question, &s.Place
	isOnScreen := question.Lesson == place.Lesson && question.Page == place.Page+1
	hasVotes := len(t.Rounds) > 0 && len(t.Rounds[0]) > 0
	switch {
	case question.Lesson == host.QuickPollName:
		return record.Open // the place says whether the last one is, and no other can return
	case isOnScreen && place.Phase == host.ShowingVotes:
		return record.Closed
	case isOnScreen && place.Phase == host.Asking, !hasVotes:
		return record.Open
	}
	return record.AnswerShown
}
