package classroom

import (
	"cmp"
	"fmt"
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

const (
	votesHeader   = "time,name,lesson,page,question,choice,answer,correct,version"
	votesVersion  = "1"
	byteOrderMark = "\ufeff" // makes Excel read UTF-8
	endOfRow      = "\r\n"
)

// voteRow has a field for each column of votesHeader. choice is an index.
func voteRow(name string, question host.Question, choice int) []string {
	return []string{
		time.Now().Format(time.RFC3339),
		name,
		question.Lesson,
		strconv.Itoa(question.Page),
		question.Text,
		strconv.Itoa(choice + 1),
		question.Choices[choice],
		correctField(question, choice),
		votesVersion,
	}
}

// correctField is empty for a poll, in which nobody is right or wrong.
func correctField(question host.Question, choice int) string {
	if question.Right == content.NoChoice {
		return ""
	}
	return strconv.FormatBool(choice == question.Right)
}

// voteFile is votes.csv. Each row goes to the disk as its vote arrives.
type voteFile struct {
	folder string
	mutex  sync.Mutex
}

func (v *voteFile) add(row []string) error {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	path := filepath.Join(v.folder, "votes.csv")
	if err := appendRow(path, row); err != nil {
		return fmt.Errorf("cannot save a vote in %s: %w", path, textfile.Reason(err))
	}
	return nil
}

// appendRow opens the file anew for each row, since the teacher may move it during a class.
func appendRow(path string, row []string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, privateFile)
	if err != nil {
		return err
	}
	_, writeErr := file.WriteString(beforeNextRow(file) + formatRow(row))
	syncErr := file.Sync()
	closeErr := file.Close()
	return cmp.Or(writeErr, syncErr, closeErr)
}

// beforeNextRow returns the header for an empty file, or the end of a row that a crash cut short.
func beforeNextRow(file *os.File) string {
	info, err := file.Stat()
	if err != nil || info.Size() == 0 {
		return byteOrderMark + votesHeader + endOfRow
	}
	last := make([]byte, 1)
	_, err = file.ReadAt(last, info.Size()-1)
	if err != nil || last[0] != '\n' {
		return endOfRow
	}
	return ""
}

// formatRow quotes every field. A spreadsheet that splits at semicolons could otherwise find a formula inside a name.
func formatRow(fields []string) string {
	quoted := make([]string, len(fields))
	for i, field := range fields {
		harmless := words.Cell(field)
		quoted[i] = `"` + strings.ReplaceAll(harmless, `"`, `""`) + `"`
	}
	return strings.Join(quoted, ",") + endOfRow
}
