package room

import (
	"cmp"
	"slices"
	"strings"

	"fixstep/internal/class/record"
	"fixstep/internal/term/host"
)

// Students returns the teacher's list, in the order of the names.
func (r *Room) Students() (list []host.Student) {
	for student, seat := range r.seating.seats {
		if seat.isExpired {
			continue
		}
		list = append(list, host.Student{
			ID:        int64(student),
			Name:      r.seating.students[student].Name,
			LookingAt: seat.lookingAt,
			Link:      seat.link,
			Present:   seat.isPresent,
			IsRemoved: seat.isRemoved,
		})
	}
	r.tellNamesakesApart(list)
	slices.SortFunc(list, func(a, b host.Student) int {
		return cmp.Or(strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.ID, b.ID))
	})
	return list
}

func (r *Room) tellNamesakesApart(list []host.Student) {
	count := map[string]int{}
	for _, row := range list {
		count[row.Name]++
	}
	for i, row := range list {
		student := r.seating.students[record.StudentID(row.ID)]
		if knownBy := cmp.Or(student.SchoolID, student.Email); count[row.Name] > 1 && knownBy != "" {
			list[i].Name += " (" + knownBy + ")"
		}
	}
}

// Report puts what a student is looking at, and how well, on the list.
func (r *Room) Report(student record.StudentID, lookingAt string, link host.Link) {
	seat := r.seating.seats[student]
	seat.lookingAt = lookingAt
	seat.link = link
	r.outcome.WakeTeacher = true
}

// Connected counts the students who are at a screen.
func (r *Room) Connected() int { return r.seating.present }

// Overloaded holds once a quarter of the students at a screen are told that the server is busy.
func (r *Room) Overloaded() bool {
	told := 0
	for _, seat := range r.seating.seats {
		if seat.isPresent && seat.link.Busy {
			told++
		}
	}
	return told > 0 && 4*told >= r.seating.present
}

// SetRemoved removes a student, or lets them back in. While they are out, their votes in this class do not count.
func (r *Room) SetRemoved(student record.StudentID, isRemoved bool) {
	seat := r.seating.seats[student]
	if seat == nil { // it expired while the teacher was being asked
		return
	}
	seat.isRemoved = isRemoved
	seat.isExpired = false
	r.saveSeat(seat)
	if isRemoved {
		r.dismiss(seat, ErrRemoved)
	} else if !seat.isPresent {
		seat.leftAt = r.now
		seat.keptFor = RestartTime
	}
}

func (r *Room) dismiss(seat *seat, why error) {
	r.seating.setPresent(seat, false)
	r.dropRun(seat)
	r.outcome.Dismiss = append(r.outcome.Dismiss, Dismissal{Student: seat.student, Why: why})
}
