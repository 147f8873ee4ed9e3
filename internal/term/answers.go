package term

import (
	"cmp"
	"time"
)

const (
	statusQuery  = "\x1b[5n"
	statusAnswer = "\x1b[0n"
	// widthQuery asks where the cursor is after two characters. Some East Asian set-ups draw the block two columns
	// wide, and a terminal that is not in UTF-8 draws the two bytes of the other as two.
	// It uses the second row, since an answer from the first has the same bytes as F3 with Shift or Alt.
	widthQuery       = "\x1b[2;1H▀·\x1b[6n"
	widthQueryRow    = 2
	columnAfterQuery = 3
)

// answers knows which queries the terminal has yet to answer, and accepts no answer that is not awaited.
type answers struct {
	statusQuery string // if not the usual one

	statusesDue int
	widthDue    bool
	anyCame     bool      // some terminals never answer
	askedAt     time.Time // when the newest status query was sent

	// What has come, until the driver acts on it.
	statuses   int
	wideBlocks bool
}

// askStatus returns a status query, and awaits its answer.
func (a *answers) askStatus(now time.Time) string {
	a.statusesDue++
	a.askedAt = now
	return cmp.Or(a.statusQuery, statusQuery)
}

// askWidth returns the width query, and awaits its answer. It must be sent before any status query.
func (a *answers) askWidth() string {
	a.widthDue = true
	return widthQuery
}

func (a *answers) takeStatus() {
	if a.statusesDue == 0 {
		return
	}
	a.statusesDue--
	a.statuses++
	a.anyCame = true
	a.widthDue = false // a terminal answers in order, so it has skipped that query
}

func (a *answers) takeCursorColumn(column int) {
	if !a.widthDue {
		return
	}
	a.widthDue = false
	a.wideBlocks = column > columnAfterQuery
}

// onTheirWay reports whether any answer is due, and not so late that it must be lost.
func (a *answers) onTheirWay(now time.Time) bool {
	return a.statusesDue > 0 && now.Sub(a.askedAt) < lostAfter
}
