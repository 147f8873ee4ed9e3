package room

import (
	"errors"

	"fixstep/internal/class/record"
)

var (
	errUnlisted     = errors.New("you are no longer on this class's roster")
	errCodeReplaced = errors.New("your personal code has been replaced; ask the teacher for the new one")
)

// UseRoster changes who may join. Nobody's votes change, and nobody else notices.
// It returns how many have come and gone.
func (r *Room) UseRoster(listed []record.Student) (added, dropped int) {
	isListed := map[record.StudentID]bool{}
	for _, student := range listed {
		isListed[student.ID] = true
		r.seating.addStudent(student)
		if r.seating.seats[student.ID] == nil {
			r.seating.addSeat(&seat{student: student.ID})
		}
		seat := r.seating.seats[student.ID]
		if seat.code == "" {
			added++
		}
		r.changeCode(seat, student.Code, errCodeReplaced)
	}
	for student, seat := range r.seating.seats {
		if !isListed[student] && seat.code != "" {
			dropped++
			r.changeCode(seat, "", errUnlisted)
		}
	}
	r.outcome.WakeEveryone = true
	r.outcome.WakeTeacher = true
	return added, dropped
}

// changeCode also cuts off whoever came in by the old one. A seat with no code is off the teacher's list.
func (r *Room) changeCode(seat *seat, code string, why error) {
	if seat.code == code {
		return
	}
	r.seating.forgetCodes(seat)
	r.dismiss(seat, why)
	seat.code = code
	seat.isExpired = code == ""
	r.seating.addSeat(seat)
}
