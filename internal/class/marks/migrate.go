package marks

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

// migrate rewrites the file in the form that rows can be appended to. A copy of the original stays beside it.
func (v *voteFile) migrate() error {
	original, err := os.ReadFile(v.path)
	if err != nil {
		return err
	}
	copyPath, err := v.keepCopy(original)
	if err != nil {
		return err
	}
	rewritten, readable := rewrite(original)
	if err := v.disk.replace(v.path, rewritten); err != nil {
		return err
	}
	if readable {
		v.log.Printf("%s was rewritten as version %s; the original is %s", v.path, version, copyPath)
	} else {
		v.log.Printf("%s was not a table of answers, and starts anew; the original is %s", v.path, copyPath)
	}
	return nil
}

// keepCopy takes the first free name, or the copy that an earlier try made.
func (v *voteFile) keepCopy(original []byte) (string, error) {
	for number := 1; ; number++ {
		path := fmt.Sprintf("%s-original-%d.csv", strings.TrimSuffix(v.path, ".csv"), number)
		existing, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			return path, v.disk.replace(path, original)
		}
		if err != nil || bytes.Equal(existing, original) {
			return path, err
		}
	}
}

// rewrite moves fields without judging them, so that a damaged row and a teacher's own column stay too.
// What it cannot read becomes an empty file.
func rewrite(original []byte) (rewritten []byte, readable bool) {
	var rows bytes.Buffer
	first, err := eachRow(bytes.NewReader(original), func(_ int, l *layout, line string) {
		rows.WriteString(rewriteRow(l, line))
	})
	if err != nil || first == nil {
		return nil, false
	}
	return append([]byte(rewriteHeader(first)), rows.Bytes()...), true
}

func rewriteHeader(l *layout) string {
	_, others := l.arrange(l.header)
	if len(others) == 0 {
		return text.ByteOrderMark + header + text.EndOfRow
	}
	return text.ByteOrderMark + header + "," + harmlessRow(others)
}

func rewriteRow(l *layout, line string) string {
	ours, others := l.arrange(line)
	if ours[columnVersion] == "1" {
		ours[columnVersion] = version
		ours[columnRound] = "1"
		ours[columnKind] = string(Vote)
	}
	for _, column := range []int{columnName, columnLesson, columnQuestion, columnAnswer, columnClass} {
		if utf8.ValidString(ours[column]) {
			ours[column] = text.Protect(text.Unprotect(ours[column]))
		}
	}
	return harmlessRow(append(ours[:], others...))
}

func harmlessRow(fields []string) string {
	for i, field := range fields {
		fields[i] = harmless(field)
	}
	return text.QuotedRow(fields...)
}

// harmless keeps a formula from running. It leaves stray bytes in place, so that a report names their row
// and does not count it under a garbled name.
func harmless(field string) string {
	cell := words.Cell(field)
	switch {
	case utf8.ValidString(field):
		return cell
	case cell != words.Plain(field):
		return "'" + field
	}
	return field
}
