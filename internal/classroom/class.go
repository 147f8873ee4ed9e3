package classroom

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"fixstep/internal/host"
	"fixstep/internal/lab"
	"fixstep/internal/term"
	"fixstep/internal/words"
)

// class is who is here, and what the teacher has told them to do. The stage may
// call it while locked; it never calls the stage.
type class struct {
	invitation host.Invitation
	mostAway   int
	following  atomic.Bool
	// shared changes with what all can see, and private with what only the teacher can.
	shared, private atomic.Uint64
	handout         atomic.Pointer[lab.Setup]
	poll            poll

	mutex    sync.Mutex
	seats    []*seat
	consoles []chan struct{}
}

// occupant is the connection that is using a seat.
type occupant struct {
	wake chan struct{}
	end  context.CancelCauseFunc
	gone chan struct{}
}

var (
	errRemoved   = errors.New("the teacher has removed you from the class")
	errTakenOver = errors.New("your run was resumed from another connection")
	errExpired   = errors.New("that resume code has expired; join with the class code")
)

func newClass(options Options, invitation host.Invitation) *class {
	c := &class{invitation: invitation, mostAway: options.MaxConnections, poll: poll{book: voteBook{folder: options.State}, log: options.Log}}
	c.following.Store(options.Follow)
	return c
}

func (c *class) Invitation() host.Invitation { return c.invitation }
func (c *class) Following() bool             { return c.following.Load() }

func (c *class) SetFollowing(on bool) {
	c.following.Store(on)
	c.announce()
}

func (c *class) HandOut(setup lab.Setup) error {
	if err := StudentLimits.Check(&setup); err != nil {
		return err
	}
	c.handout.Store(&setup)
	c.SetFollowing(false)
	return nil
}

func (c *class) Ask(question *host.Question) {
	c.poll.ask(question)
	c.shared.Add(1)
}

func (c *class) Votes() ([]int, error) { return c.poll.count() }

func (c *class) Roster() []host.Student {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	roster := make([]host.Student, len(c.seats))
	for i, seat := range c.seats {
		roster[i] = host.Student{Name: seat.name, LookingAt: seat.lookingAt, Link: seat.link, Present: seat.occupant != nil}
	}
	return roster
}

func (c *class) Remove(name string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if seat := c.find(func(s *seat) bool { return s.name == name }); seat != nil {
		c.discard(seat, errRemoved)
		c.poll.withdraw(seat.code)
	}
}

// announce has every screen look again.
func (c *class) announce() {
	c.shared.Add(1)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, seat := range c.seats {
		if seat.occupant != nil {
			term.Nudge(seat.occupant.wake)
		}
	}
	c.tellTeacher()
}

// watch signals wake whenever the teacher's screen may have changed, until the returned function is called.
func (c *class) watch(wake chan struct{}) func() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.consoles = append(c.consoles, wake)
	return func() {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.consoles = slices.DeleteFunc(c.consoles, func(other chan struct{}) bool { return other == wake })
	}
}

func (c *class) knows(code string) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.find(func(s *seat) bool { return sameCode(s.code, code) }) != nil
}

// sit gives a student a new seat or, with a resume code, their old one.
func (c *class) sit(ctx context.Context, name, code string, newcomer *occupant) (*seat, error) {
	for {
		taken, previous, err := c.trySit(name, code, newcomer)
		if previous == nil {
			return taken, err
		}
		previous.end(errTakenOver) // it has usually dropped without the server hearing of it
		select {
		case <-previous.gone:
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

func (c *class) trySit(name, code string, newcomer *occupant) (taken *seat, previous *occupant, err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if code == "" {
		taken = &seat{name: c.freeName(name), code: NewCode(3)}
		at, _ := slices.BinarySearchFunc(c.seats, taken, func(a, b *seat) int { return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) })
		c.seats = slices.Insert(c.seats, at, taken)
	} else if taken = c.find(func(s *seat) bool { return sameCode(s.code, code) }); taken == nil {
		return nil, nil, errExpired
	} else if taken.occupant != nil {
		return nil, taken.occupant, nil
	} else {
		taken.expiry.Stop()
	}
	taken.occupant = newcomer
	c.tellTeacher()
	return taken, nil, nil
}

// leave frees a seat, and keeps it for a while if it is worth keeping.
func (c *class) leave(left *seat, keep bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	close(left.occupant.gone)
	left.occupant, left.since = nil, time.Now()
	if !keep || !slices.Contains(c.seats, left) {
		c.discard(left, nil)
		return
	}
	left.expiry = time.AfterFunc(resumeTime, func() {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		if left.occupant == nil {
			c.discard(left, nil)
		}
	})
	away := slices.DeleteFunc(slices.Clone(c.seats), func(s *seat) bool { return s.occupant != nil })
	if len(away) > c.mostAway {
		c.discard(slices.MinFunc(away, func(a, b *seat) int { return a.since.Compare(b.since) }), nil)
	}
	c.tellTeacher()
}

func (c *class) close() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for len(c.seats) > 0 {
		c.discard(c.seats[0], errClassOver)
	}
}

// The rest need the mutex to be held.

func (c *class) tellTeacher() {
	c.private.Add(1)
	for _, wake := range c.consoles {
		term.Nudge(wake)
	}
}

func (c *class) find(matches func(*seat) bool) *seat {
	if i := slices.IndexFunc(c.seats, matches); i >= 0 {
		return c.seats[i]
	}
	return nil
}

func (c *class) discard(old *seat, why error) {
	c.seats = slices.DeleteFunc(c.seats, func(s *seat) bool { return s == old })
	if old.expiry != nil {
		old.expiry.Stop()
	}
	if old.occupant != nil {
		old.occupant.end(why)
	}
	c.tellTeacher()
}

func (c *class) freeName(user string) string {
	base := words.Shorten(words.OneLine(user), 32)
	if base == "" {
		base = "student"
	}
	name := base
	for n := 2; c.find(func(s *seat) bool { return strings.EqualFold(s.name, name) }) != nil; n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	return name
}
