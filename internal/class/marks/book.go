package marks

import (
	"fmt"
	"log"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

const (
	// MaxWaiting is how many rows are kept while the disk fails. Later ones are dropped, and never called saved.
	MaxWaiting = 100_000

	retryAfter = time.Second
)

// Book writes answers to votes.csv, from a goroutine of its own.
type Book struct {
	file     *voteFile
	log      *log.Logger
	added    chan struct{}
	closing  chan struct{}
	finished chan struct{}

	mutex    sync.Mutex
	waiting  []waitingRow
	dropped  int // since that was last logged
	closed   bool
	trouble  error
	onChange func()
}

type waitingRow struct {
	text  string
	saved func()
}

// Open starts a Book in a state folder. The file is not touched until there is an answer to write.
func Open(folder string, log *log.Logger) *Book { return openOn(realDisk, folder, log) }

func openOn(disk disk, folder string, log *log.Logger) *Book {
	b := &Book{
		file:     &voteFile{disk: disk, path: filepath.Join(folder, FileName), log: log},
		log:      log,
		added:    make(chan struct{}, 1),
		closing:  make(chan struct{}),
		finished: make(chan struct{}),
	}
	go b.writeUntilClosed()
	return b
}

// Path is where the answers are.
func (b *Book) Path() string { return b.file.path }

// Add queues an answer, and never waits for the disk.
// Once the row is on the disk, the Book's goroutine calls saved, which may be nil.
func (b *Book) Add(answer Answer, saved func()) {
	row := waitingRow{text: answer.row(), saved: saved}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	switch {
	case b.closed:
		b.logNotSaved(row)
	case len(b.waiting) >= MaxWaiting:
		b.dropped++
	default:
		b.waiting = append(b.waiting, row)
	}
	select {
	case b.added <- struct{}{}:
	default: // the writer has been told already
	}
}

// Trouble says why rows are waiting after a failed write. It is nil again once they are written.
func (b *Book) Trouble() error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.trouble
}

// OnChange sets a function that the Book's goroutine calls whenever Trouble changes.
func (b *Book) OnChange(changed func()) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.onChange = changed
}

// Close tries once more to write the rows that wait, and logs those that it could not.
// It waits for the functions given to Add and OnChange, so its caller must hold no lock that they take.
func (b *Book) Close() error {
	b.mutex.Lock()
	if !b.closed {
		b.closed = true
		close(b.closing)
	}
	b.mutex.Unlock()
	<-b.finished
	return b.Trouble()
}

func (b *Book) writeUntilClosed() {
	defer close(b.finished)
	for b.waitForWork() {
		b.writeWaiting()
	}
	b.writeWaiting()
	for _, row := range b.waiting { // Add no longer changes it
		b.logNotSaved(row)
	}
}

// waitForWork returns false once the Book is closed. After a failure, only time brings another try.
func (b *Book) waitForWork() bool {
	added := b.added
	var retry <-chan time.Time
	if b.Trouble() != nil {
		added = nil
		retry = time.After(retryAfter)
	}
	select {
	case <-added:
	case <-retry:
	case <-b.closing:
		return false
	}
	return true
}

// writeWaiting writes all the rows that wait at once, so that a whole class shares one sync.
func (b *Book) writeWaiting() {
	b.mutex.Lock()
	batch := b.waiting
	dropped := b.dropped
	b.dropped = 0
	b.mutex.Unlock()

	if dropped > 0 {
		b.log.Printf("%s NOT saved, since %d are waiting already", words.Count(dropped, "answer"), MaxWaiting)
	}
	if len(batch) == 0 {
		return
	}
	var rows strings.Builder
	for _, row := range batch {
		rows.WriteString(row.text)
	}
	if err := b.file.add(rows.String()); err != nil {
		b.setTrouble(fmt.Errorf("cannot save answers in %s: %w", b.Path(), text.Reason(err)))
		return
	}

	b.mutex.Lock()
	b.waiting = slices.Clone(b.waiting[len(batch):])
	b.mutex.Unlock()
	b.setTrouble(nil)
	for _, row := range batch {
		if row.saved != nil {
			row.saved()
		}
	}
}

func (b *Book) setTrouble(trouble error) {
	b.mutex.Lock()
	isNews := fmt.Sprint(trouble) != fmt.Sprint(b.trouble)
	b.trouble = trouble
	changed := b.onChange
	b.mutex.Unlock()
	if !isNews {
		return
	}
	if trouble != nil {
		b.log.Print(trouble)
	} else {
		b.log.Printf("the answers that waited are now saved in %s", b.Path())
	}
	if changed != nil {
		changed()
	}
}

func (b *Book) logNotSaved(row waitingRow) {
	b.log.Printf("NOT saved: %s", strings.TrimSpace(row.text))
}
