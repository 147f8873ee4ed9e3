package class

import (
	"context"
	"crypto/rand"
	"fmt"

	"fixstep/internal/class/access"
	"fixstep/internal/class/record"
	"fixstep/internal/class/room"
	"fixstep/internal/words"
)

// takePlace counts a student against the limit, until givePlaceBack is called.
// In a full class, a student who has a screen open takes that connection's place.
func (d *desk) takePlace(login access.Login, limit int) (err error) {
	d.change(func(r *room.Room) {
		if d.places >= limit {
			member, _ := r.OwnerOf(login.ResumeCode) // anyone else has no occupant
			old := d.occupants[member.ID]
			if old == nil || old.isReplaced {
				err = fmt.Errorf("%w: the limit is %s (--max-connections)",
					access.ErrFull, words.Count(limit, "connection"))
				return
			}
			old.isReplaced = true
			old.end(access.ErrTakenOver)
		}
		d.places++
	})
	return err
}

func (d *desk) givePlaceBack() { d.change(func(*room.Room) { d.places-- }) }

// sitting is a student in their seat.
type sitting struct {
	room.Member
	occupant *occupant
	token    string      // empty unless they asked for one
	run      *studentRun // nil unless one was kept
}

// join gives a guest a new seat.
func (d *desk) join(name string, newcomer *occupant) (seat sitting, err error) {
	resumeCode := record.NewCode(record.StudentCodeGroups)
	d.change(func(r *room.Room) {
		var member room.Member
		member, err = r.AddGuest(name, resumeCode)
		if err == nil {
			seat = d.sit(member, newcomer)
		}
	})
	return seat, err
}

// resume gives a student their own seat. A connection that is still using it is
// ended first: it has usually dropped without the server hearing of it.
func (d *desk) resume(ctx context.Context, code string, newcomer *occupant) (seat sitting, err error) {
	for {
		var previous *occupant
		d.change(func(r *room.Room) {
			var member room.Member
			member, err = r.OwnerOf(code)
			previous = d.occupants[member.ID]
			if err == nil && previous == nil {
				seat = d.sit(member, newcomer)
			}
		})
		if previous == nil {
			return seat, err
		}
		previous.end(access.ErrTakenOver)
		select {
		case <-previous.left:
		case <-ctx.Done():
			return seat, context.Cause(ctx)
		}
	}
}

// sit needs the lock.
func (d *desk) sit(member room.Member, newcomer *occupant) sitting {
	seat := sitting{Member: member, occupant: newcomer, run: d.runs[member.ID]}
	delete(d.runs, member.ID)
	d.occupants[member.ID] = newcomer
	newcomer.isStale.Store(true)
	d.room.Arrive(member.ID)
	return seat
}

// issueToken returns the token for a browser that has just sat down.
func (d *desk) issueToken(student record.StudentID, cameBy string) string {
	salt := rand.Text()
	return ask(d, func(r *room.Room) string { return r.TokenFor(student, cameBy, salt) })
}

// revoke ends a token, and the connection of any page that has it.
func (d *desk) revoke(token string) (wasValid bool) {
	d.change(func(r *room.Room) {
		var owner record.StudentID
		owner, wasValid = r.Revoke(token)
		if o := d.occupants[owner]; o != nil && o.hasToken {
			o.end(access.ErrLeft)
		}
	})
	return wasValid
}

// leave frees a seat, and keeps its run for a while if it has one.
func (d *desk) leave(seat *sitting) {
	d.change(func(r *room.Room) {
		delete(d.occupants, seat.ID)
		close(seat.occupant.left)
		if seat.run != nil {
			d.runs[seat.ID] = seat.run
		}
		r.Leave(seat.ID, seat.run != nil)
	})
}
