//go:build linux

package e2e

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
)

// Two students share a name, and their IDs start with zeros.
const canvasExport = `Student,ID,SIS User ID,SIS Login ID,Section,Essay (77),Current Score
    Points Possible,,,,,10.00,(read only)
"Abe, Ada",101,00101,ada,A,9,90
"Lee, Sam",102,00102,sam1,A,8,80
"Lee, Sam",103,00103,sam2,B,6,60
"Student, Test",999,,0123456789abcdef0123456789abcdef01234567,A,,
`

const latecomerRow = `"Zed, Zoë",104,00104,zoe,B,,` + "\n"

func cellsOf(text string) [][]string {
	return harness.Must(csv.NewReader(strings.NewReader(text)).ReadAll())
}

// course is a teacher's files for a term.
type course struct {
	t                      *testing.T
	state, content, roster string
	codes                  map[string]string // by ID
	class                  *lecture
}

// writeLesson gives it a question for each key.
func (c *course) writeLesson(name, title string, keys ...int) {
	text := fmt.Sprintf("title = %q\n", title)
	for i, key := range keys {
		question := []string{"Which clock can pause?", "What does alpha blend?"}[i]
		text += fmt.Sprintf("[[page]]\nscene = 'none'\ntext = 'Think.'\nquestion = %q\n", question)
		text += fmt.Sprintf("choices = ['this', 'that', 'neither']\nanswer = %d\n", key)
	}
	harness.WriteFile(c.t, filepath.Join(c.content, name+".toml"), text)
}

func (c *course) enrol(export string) (said string) {
	harness.WriteFile(c.t, c.roster, export)
	rows, said := run(c.t, "roster", c.roster, "--state", c.state)
	for _, row := range cellsOf(strings.Join(rows[1:], "")) {
		c.codes[strings.TrimPrefix(row[2], "'")] = row[1]
	}
	return said
}

// teach starts a new class, which follows the teacher to a lesson. keys find it from the end of the menu.
func (c *course) teach(title, keys string) {
	c.class = startLecture(c.t, c.state, "--roster", c.roster, "--content", c.content, "--follow")
	c.class.Type("l" + up + up + up + keys + enter) // past the two games
	sees(c.t, c.class.Program, title, "Which clock")
}

func (c *course) vote(id string, digits ...string) {
	student := c.class.join("me", c.codes[id])
	sees(c.t, student, "press a digit")
	for _, digit := range digits {
		student.Type(digit)
		sees(c.t, student, "you answered "+digit+": saved")
	}
}

// showAnswer then lets the class go, for the homework.
func (c *course) showAnswer() {
	c.class.Type(pageDown)
	sees(c.t, c.class.Program, "asks again")
	c.class.Type(pageDown)
	sees(c.t, c.class.Program, "The answer")
	c.class.Type("f")
}

func (c *course) doHomework(id, lesson, digits, wantScore string) {
	student := inTerminal(c.t, harness.SSH(c.t.TempDir(), c.class.address, "me", c.codes[id], "-t", "lesson", lesson))
	for i, digit := range digits {
		sees(c.t, student, fmt.Sprintf("%d of 2", i+1), "will be recorded")
		student.Type(string(digit))
		sees(c.t, student, "answer saved")
		student.Type(pageDown)
	}
	sees(c.t, student, "You have finished", wantScore)
}

// deadline returns the present second, once it is over.
func deadline() string {
	now := time.Now()
	time.Sleep(time.Until(now.Truncate(time.Second).Add(time.Second)))
	return now.Format(time.RFC3339)
}

func (c *course) endClass() {
	c.class.Type("qy")
	endsWith(c.t, c.class.Program, 0)
}

// wantGradebook takes the headings of the marks, what they are out of, and then each student's.
func (c *course) wantGradebook(flags string, marks ...string) (said string) {
	c.t.Helper()
	rows, said := run(c.t, append([]string{"report", "--gradebook", "--state", c.state}, strings.Fields(flags)...)...)
	want := ""
	for i, who := range []string{
		"Student,ID,SIS User ID,SIS Login ID,Section",
		"Points Possible,,,,",
		`"Abe, Ada",101,00101,ada,A`,
		`"Lee, Sam",102,00102,sam1,A`,
		`"Lee, Sam",103,00103,sam2,B`,
		`"Zed, Zoe",104,00104,zoe,B`,
	} {
		want += who + "," + marks[i] + "\r\n"
	}
	if got := strings.Join(rows, ""); !reflect.DeepEqual(cellsOf(got), cellsOf(want)) {
		c.t.Errorf("%s: the gradebook is\n%s\nand not\n%s", flags, got, want)
	}
	return said
}

func TestAWholeTermFromCanvasToCanvas(t *testing.T) {
	t.Parallel()
	harness.NeedSSH(t)
	c := &course{t: t, state: t.TempDir(), content: t.TempDir(), codes: map[string]string{}}
	c.roster = filepath.Join(t.TempDir(), "canvas.csv")
	c.writeLesson("home1", "Homework 1", 1, 1) // the second key is a mistake
	c.writeLesson("home2", "Homework 2", 3, 2)
	c.writeLesson("talk1", "Lecture 1", 2)
	c.writeLesson("talk2", "Lecture 2", 1)
	if said := c.enrol(canvasExport); !strings.Contains(said, "3 students") || !strings.Contains(said, "Test") {
		t.Errorf("roster said %q", said)
	}

	c.teach("Lecture 1", up)
	c.vote("101", "1", "2")
	c.vote("102", "2")
	c.vote("103", "2", "3")
	c.enrol(canvasExport + latecomerRow)
	sees(t, c.class.Program, "1 new")
	c.vote("104", "2")
	c.showAnswer()
	c.doHomework("101", "home1", "12", "1 of 2 right")
	c.doHomework("102", "home1", "11", "2 of 2 right")
	c.doHomework("104", "home1", "32", "0 of 2 right")
	firstDeadline := deadline()
	c.doHomework("103", "home1", "12", "1 of 2 right")
	c.endClass()

	oldCode := c.codes["104"]
	c.enrol(canvasExport + strings.Replace(latecomerRow, "Zoë", "Zoe", 1))
	if c.codes["104"] != oldCode {
		t.Error("a corrected name has a new code")
	}
	c.teach("Lecture 2", "")
	c.vote("101", "3")
	c.vote("103", "1")
	c.showAnswer()
	c.doHomework("103", "home2", "32", "2 of 2 right")
	c.doHomework("104", "home2", "31", "1 of 2 right")
	secondDeadline := deadline()
	c.doHomework("101", "home2", "32", "2 of 2 right")
	c.endClass()

	c.writeLesson("home1", "Homework 1", 1, 2)
	said := c.wantGradebook("--lesson home1 --until "+firstDeadline, "Homework 1", "2", "2", "1", "0", "1")
	if !strings.Contains(said, "changes the marks of 3 of its 3 answers") {
		t.Errorf("report said %q", said)
	}
	c.wantGradebook("--lesson home2 --until "+secondDeadline, "Homework 2", "2", "0", "0", "2", "1")
	c.wantGradebook("--lesson talk1 --lesson talk2", "Lecture 1,Lecture 2", "1,1", "1,0", "1,0", "0,1", "1,0")

	said = c.wantGradebook("--lesson home2 --content "+t.TempDir(), "Homework 2", "2", "2", "0", "2", "1")
	if !strings.Contains(said, "home2 is not in --content") {
		t.Errorf("report said %q", said)
	}
	harness.OK(t, os.RemoveAll(c.content))
	c.wantGradebook("--lesson home2", "Homework 2", "2", "2", "0", "2", "1")
}
