package room

import (
	"errors"
	"slices"

	"fixstep/internal/class/record"
	"fixstep/internal/class/roster"
)

// Why a student cannot have a seat.
var (
	ErrRemoved      = errors.New("the teacher has removed you from the class")
	ErrExpired      = errors.New("that resume code has expired; join with the class code")
	errTooManyNames = errors.New("this class can take no more new names today")
)

// Member is a student who has a seat.
type Member struct {
	ID   record.StudentID
	Name string
	// ResumeCode is empty with a roster. A personal code is never shown, since a neighbour could use it all term.
	ResumeCode string
}

func (r *Room) member(seat *seat) Member {
	member := Member{ID: seat.student, Name: r.seating.students[seat.student].Name}
	if !r.class.HasRoster {
		member.ResumeCode = seat.code
	}
	return member
}

// IsClassCode reports whether a code lets a guest join.
func (r *Room) IsClassCode(code string) bool {
	return !r.class.HasRoster && record.HashOf(code) == record.HashOf(r.class.Code)
}

// OwnerOf returns whose resume code, personal code or token this is.
func (r *Room) OwnerOf(code string) (Member, error) {
	seat := r.seating.byCode[record.HashOf(code)]
	switch {
	case seat == nil:
		return Member{}, ErrExpired
	case seat.isRemoved:
		return Member{}, ErrRemoved
	}
	return r.member(seat), nil
}

// AddGuest gives a seat to someone who knew the class code. A name from an earlier class is the same student.
func (r *Room) AddGuest(wantedName, resumeCode string) (Member, error) {
	name := r.seating.freeName(wantedName)
	student := r.seating.byName[roster.Key(name)]
	if student == 0 {
		student = r.seating.lowestID - 1
		if !r.ledger.allowance.take(student, record.Shown, r.now) {
			return Member{}, errTooManyNames
		}
		row := record.Student{ID: student, Name: name}
		r.seating.addStudent(row)
		r.outcome.Save.Students = append(r.outcome.Save.Students, row)
	}
	added := &seat{student: student, code: resumeCode}
	r.seating.addSeat(added)
	r.saveSeat(added)
	return r.member(added), nil
}

func (r *Room) saveSeat(seat *seat) {
	row := record.Seat{Class: r.class.ID, Student: seat.student, Removed: seat.isRemoved, TokenSalt: seat.tokenSalt}
	row.ResumeCode = r.member(seat).ResumeCode
	r.outcome.Save.Seats = append(r.outcome.Save.Seats, row)
	r.outcome.WakeTeacher = true
}

// Arrive says that a student is at a screen.
func (r *Room) Arrive(student record.StudentID) {
	seat := r.seating.seats[student]
	r.seating.setPresent(seat, true)
	seat.hasRun = false
	seat.isExpired = false
	r.showAnswerTo(student)
	r.outcome.WakeTeacher = true
}

// Leave says that a student has gone, and whether there is a run to keep.
// A phone returns by itself, and may stay locked for most of a lecture, so its seat is kept for longer.
func (r *Room) Leave(student record.StudentID, hasRun bool) {
	seat := r.seating.seats[student]
	r.seating.setPresent(seat, false)
	seat.hasRun = hasRun
	seat.leftAt = r.now
	seat.keptFor = ResumeTime
	if seat.token() != "" {
		seat.keptFor = RestartTime
	}
	if seat.isRemoved {
		r.dropRun(seat)
	}
	r.limitAway()
	r.outcome.WakeTeacher = true
}

func (r *Room) dropRun(seat *seat) {
	if seat.hasRun {
		seat.hasRun = false
		r.outcome.DropRuns = append(r.outcome.DropRuns, seat.student)
	}
}

// isKept reports whether an empty seat takes one of the places for those who are away.
func (r *Room) isKept(seat *seat) bool {
	if seat.isPresent || seat.isRemoved {
		return false
	}
	return seat.hasRun || !r.class.HasRoster && !seat.isExpired
}

func (r *Room) expireSeats() {
	for _, seat := range r.seating.seats {
		away := r.now.Sub(seat.leftAt)
		if r.isKept(seat) && away >= seat.keptFor {
			r.giveUp(seat)
		} else if away >= ResumeTime {
			r.dropRun(seat)
		}
	}
}

// limitAway gives up the seats that have been empty longest, while too many are kept.
func (r *Room) limitAway() {
	var kept []*seat
	for _, seat := range r.seating.seats {
		if r.isKept(seat) {
			kept = append(kept, seat)
		}
	}
	slices.SortFunc(kept, func(a, b *seat) int { return b.leftAt.Compare(a.leftAt) })
	for _, seat := range kept[min(r.seating.mostAway, len(kept)):] {
		r.giveUp(seat)
	}
}

// giveUp stops keeping an empty seat. A guest who has answered keeps their name
// and code for the rest of the class, so that nobody else's answers join theirs.
func (r *Room) giveUp(seat *seat) {
	r.dropRun(seat)
	if r.class.HasRoster {
		return
	}
	seat.isExpired = true
	r.outcome.WakeTeacher = true
	if !seat.hasAnswered {
		delete(r.seating.seats, seat.student)
		r.seating.forgetCodes(seat)
		seat.code = ""
		r.saveSeat(seat)
	}
}
