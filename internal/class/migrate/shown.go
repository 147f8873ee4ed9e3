package migrate

import (
	"slices"

	"fixstep/internal/class/record"
)

// addWhoWasShown supplies what the old files never kept: who could have seen an answer in class.
// Its events come last, so they change no mark that was earned, and only make a later answer too late.
func (b *builder) addWhoWasShown() {
	isUndecided := map[record.Voting]bool{}
	var sights []record.Event
	for _, voting := range b.rows.Votings {
		if voting.Stage != record.AnswerShown {
			isUndecided[record.Voting{Class: voting.Class, Question: voting.Question}] = true
			continue
		}
		for _, seat := range b.rows.Seats {
			sight := record.Event{Class: seat.Class, Student: seat.Student, Question: voting.Question}
			sight.SetTime(b.last.SavedAt)
			sights = append(sights, sight)
		}
	}
	seen := record.Seen{}
	for _, event := range b.rows.Events {
		seen.Add(&event)
		if event.Kind == record.Vote && !isUndecided[record.Voting{Class: event.Class, Question: event.Question}] {
			sights = append(sights, event)
		}
	}
	isPoll := func(sight record.Event) bool { return !b.catalog.Question(sight.Question).IsMarked() }
	for _, sight := range slices.DeleteFunc(sights, isPoll) {
		shown := record.Event{
			Number: int64(len(b.rows.Events) + 1), Class: sight.Class, Student: sight.Student, Question: sight.Question,
			Kind: record.Shown, Round: 1, Choice: record.NoChoice, Unix: sight.Unix, ZoneOffset: sight.ZoneOffset,
		}
		if !seen.Has(shown.Student, shown.Question) {
			seen.Add(&shown)
			b.rows.Events = append(b.rows.Events, shown)
		}
	}
}
