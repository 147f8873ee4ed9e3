package classroom

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"fixstep/internal/content"
	"fixstep/internal/host"
	"fixstep/internal/textfile"
	"fixstep/internal/words"
)

// mostChanges is how often a student may vote on one question. It bounds what they can make the server write.
const mostChanges = 10

// poll is the question last asked, and its votes.
type poll struct {
	book voteBook
	log  *log.Logger

	mutex    sync.Mutex
	question host.Question
	open     bool
	ballots  map[string]ballot // by resume code
	unsaved  error
}

type ballot struct{ chosen, changes int } // chosen counts from 1

func (p *poll) page() *content.Page { return p.question.Lesson.Pages[p.question.Page] }

// ask opens or closes the question. Asked again, a question keeps its votes.
func (p *poll) ask(question *host.Question) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.open = question != nil; p.open && *question != p.question {
		p.question, p.ballots = *question, map[string]ballot{}
	}
}

func (p *poll) ballot(voter string) (choices, chosen int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.open {
		return 0, 0
	}
	return len(p.page().Choices), p.ballots[voter].chosen
}

func (p *poll) withdraw(voter string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	delete(p.ballots, voter)
}

func (p *poll) count() ([]int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.question.Lesson == nil {
		return nil, p.unsaved
	}
	counts := make([]int, len(p.page().Choices))
	for _, ballot := range p.ballots {
		counts[ballot.chosen-1]++
	}
	return counts, p.unsaved
}

// vote saves an answer, and reports whether it changed anything.
func (p *poll) vote(voter, name string, choice int) bool {
	p.mutex.Lock()
	old := p.ballots[voter]
	if !p.open || choice >= len(p.page().Choices) || old.chosen == choice+1 || old.changes == mostChanges {
		p.mutex.Unlock()
		return false
	}
	p.ballots[voter] = ballot{choice + 1, old.changes + 1}
	page := p.page()
	row := []string{
		time.Now().Format(time.RFC3339), name, p.question.Lesson.Name, strconv.Itoa(p.question.Page + 1), page.Question,
		strconv.Itoa(choice + 1), page.Choices[choice], strconv.FormatBool(choice == page.Answer), votesVersion,
	}
	p.mutex.Unlock() // the disk must not hold up everyone's picture

	if err := p.book.add(row); err != nil {
		p.log.Printf("%v; the vote was %q", err, row)
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.unsaved = err
	}
	return true
}

const votesVersion = "1"

var votesHeader = []string{"time", "name", "lesson", "page", "question", "choice", "answer", "correct", "version"}

// voteBook is votes.csv. Each row goes to the disk as its vote arrives.
type voteBook struct {
	folder string
	mutex  sync.Mutex
}

// csvRow quotes every field. A spreadsheet that splits at semicolons could otherwise find a formula inside a name.
func csvRow(fields []string) string {
	quoted := make([]string, len(fields))
	for i, field := range fields {
		quoted[i] = `"` + strings.ReplaceAll(words.Cell(field), `"`, `""`) + `"`
	}
	return strings.Join(quoted, ",") + "\r\n"
}

// add opens the file anew for each row, since the teacher may move it during a class.
func (b *voteBook) add(row []string) error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	path := filepath.Join(b.folder, "votes.csv")
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err == nil {
		_, err = file.WriteString(leadIn(file) + csvRow(row))
		err = cmp.Or(err, file.Sync(), file.Close())
	}
	if err != nil {
		return fmt.Errorf("cannot save a vote in %s: %w", path, textfile.Reason(err))
	}
	return nil
}

// leadIn returns what must come before the next row: the header, or the end of a row that a crash cut short.
func leadIn(file *os.File) string {
	info, err := file.Stat()
	if err != nil || info.Size() == 0 {
		return "\ufeff" + strings.Join(votesHeader, ",") + "\r\n" // the mark makes Excel read UTF-8
	}
	last := make([]byte, 1)
	if _, err := file.ReadAt(last, info.Size()-1); err != nil || last[0] != '\n' {
		return "\r\n"
	}
	return ""
}
