package class

import (
	"context"
	"errors"
	"net"
	"sync"
	"time"

	"fixstep/internal/class/access"
	"fixstep/internal/class/room"
)

// These slow those who guess.
const (
	wrongCodeDelay    = time.Second
	delayPerWrongCode = 100 * time.Millisecond // added to every login from the same address
	maxAddedDelay     = 2 * time.Second
	wrongCodeMemory   = time.Minute
)

// CheckCode lets a student in, by the class code or a resume code. A personal code is a resume code.
func (s *Server) CheckCode(ctx context.Context, from *access.Conn, code string) (login access.Login, isRight bool) {
	address, _, _ := net.SplitHostPort(from.RemoteAddr().String()) // a connection's address has both parts
	delay := s.wrongCodes.addedDelay(address)
	login, isRight = s.loginFor(code)
	if isRight {
		access.Sleep(ctx, delay)
		return login, true
	}
	s.wrongCodes.add(address)
	access.Sleep(ctx, delay+wrongCodeDelay)
	s.Log().Printf("wrong code from %s", address)
	return access.Login{}, false
}

func (s *Server) loginFor(code string) (login access.Login, isRight bool) {
	s.desk.change(func(r *room.Room) {
		if _, err := r.OwnerOf(code); errors.Is(err, room.ErrExpired) {
			isRight = r.IsClassCode(code)
			return
		}
		login.ResumeCode = code // a student who was removed is let in to be told so
		isRight = true
	})
	return login, isRight
}

// wrongCodes counts the recent wrong codes from each address, to slow guessing.
type wrongCodes struct {
	mutex     sync.Mutex
	byAddress map[string]int
}

// addedDelay returns how much longer every login from an address waits. Right codes
// wait too, or a guesser would take any delay for a refusal and not wait it out.
// The delay has a ceiling and nobody is locked out, since a class shares an address.
func (w *wrongCodes) addedDelay(address string) time.Duration {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	delay := time.Duration(w.byAddress[address]) * delayPerWrongCode
	return min(delay, maxAddedDelay)
}

// add counts a wrong code for a while.
func (w *wrongCodes) add(address string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.byAddress == nil {
		w.byAddress = map[string]int{}
	}
	w.byAddress[address]++
	time.AfterFunc(wrongCodeMemory, func() { w.forgetOne(address) })
}

func (w *wrongCodes) forgetOne(address string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.byAddress[address]--
	if w.byAddress[address] == 0 {
		delete(w.byAddress, address)
	}
}
