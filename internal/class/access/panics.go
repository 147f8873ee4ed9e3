package access

import (
	"fmt"
	"log"
	"runtime/debug"
	"time"
)

// Survive is the one place where a server catches a panic, so that no fault of one
// screen or connection ends the class. It logs the panic, and reports whether there was none.
func Survive(log *log.Logger, what string, work func()) (survived bool) {
	defer func() {
		if !survived {
			log.Printf("%s failed: %q\n%s", what, fmt.Sprint(recover()), debug.Stack())
		}
	}()
	work()
	return true
}

// ResetNotice is what a user is told after a panic.
const ResetNotice = "Something went wrong on this screen, so it has started afresh. The server's log has the cause"

// Recovery is what to do about a screen that has panicked.
type Recovery int

// A screen gets these in turn, since the same fault could otherwise come back many times a second.
const (
	ResetToSamePage Recovery = iota
	ResetToStart
	GiveUp
)

// Panics counts the panics of one screen that come close together.
type Panics struct {
	next   Recovery
	lastAt time.Time
}

// Add counts a panic, and says what to do about it.
func (p *Panics) Add() Recovery {
	const memory = time.Minute
	if time.Since(p.lastAt) > memory {
		p.next = ResetToSamePage
	}
	recovery := p.next
	p.next = min(recovery+1, GiveUp)
	p.lastAt = time.Now()
	return recovery
}
