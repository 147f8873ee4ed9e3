package class

import (
	"sync"
	"sync/atomic"
	"time"

	"fixstep/internal/class/marks"
	"fixstep/internal/term/host"
)

// ownWork is what has become of the answers that one student gave alone.
type ownWork struct {
	waiting atomic.Int64 // for the disk
	refused atomic.Bool  // the last one was
}

func (w *ownWork) receipt() host.Receipt {
	switch {
	case w.refused.Load():
		return host.Refused
	case w.waiting.Load() > 0:
		return host.Waiting
	}
	return host.Saved
}

// recordOwn saves what a student answered alone, if the day's allowance has room for it.
func (c *class) recordOwn(student *seat, work *ownWork, answer host.OwnAnswer) {
	kind := marks.OwnWork
	if answer.InGame {
		kind = marks.Game
	}
	allowed := c.allowance.take(student.name, kind)
	work.refused.Store(!allowed)
	if !allowed {
		return
	}
	work.waiting.Add(1)
	c.record(rowFor(student.name, &answer.Question, answer.Choice, kind), func() {
		work.waiting.Add(-1)
		c.wakeStudent(student.resumeCode)
	})
}

// allowance bounds the rows that students can add unasked. It counts lessons and
// games apart, so that a long game leaves room for the homework.
type allowance struct {
	mutex sync.Mutex
	since time.Time
	used  map[allowanceKey]int
	total int // bounds someone who keeps joining under new names
}

type allowanceKey struct {
	name string
	kind marks.Kind
}

// take reports whether there is room for one more row, and counts it if so.
func (a *allowance) take(name string, kind marks.Kind) bool {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if time.Since(a.since) >= allowanceTime {
		a.since = time.Now()
		a.used = map[allowanceKey]int{}
		a.total = 0
	}
	key := allowanceKey{name: name, kind: kind}
	if a.used[key] >= maxOwnAnswers || a.total >= maxOwnAnswersInClass {
		return false
	}
	a.used[key]++
	a.total++
	return true
}
