package marks_test

import (
	"slices"
	"strings"
	"testing"

	"fixstep/internal/class/marks"
	"fixstep/internal/class/record"
	"fixstep/internal/class/roster"
	"fixstep/internal/files/text"
	"fixstep/internal/harness"
)

// gradebookFor returns the file and the notes for a roster whose first student is Ada, who has one mark of two.
func gradebookFor(t *testing.T, list *roster.Roster, change func(*record.Rows)) (file, notes string) {
	t.Helper()
	rows := term()
	rows.Lessons[0].Title = "Week 3"
	rows.Students = harness.Must((&roster.Course{}).Enrol(list)).Listed
	rows.RosterHeadings = list.Headings
	rows.Events = slices.DeleteFunc(rows.Events, func(event record.Event) bool { return event.Student != 1 })
	change(&rows)
	book, err := marks.New(rows, marks.Scope{}).Gradebook()
	harness.OK(t, err)
	var written strings.Builder
	harness.OK(t, book.Style.Write(&written, slices.Values(book.Rows)))
	return strings.ReplaceAll(written.String(), "\r\n", "\n"), strings.Join(book.Notes, "\n")
}

func TestEachPlatformGetsItsOwnColumnsBack(t *testing.T) {
	for name, want := range map[string]string{
		"canvas": `Student,ID,"SIS User ID","SIS Login ID",Section,"Week 3"
"Points Possible",,,,,2
"One, Student",101,00101,s1,A,1
"Two, Student",102,00102,s2a,A,0
"Two, Student",103,00103,s2b,B,0
`,
		"canvas-split": `LastName,FirstName,ID,"SIS User ID","SIS Login ID",Section,"Week 3"
"Points Possible",,,,,,2
One,Student,11,00123,s1,A,1
Two,Student,12,00124,s2,A,0
`,
		"moodle": text.ByteOrderMark + `"First name","Last name","ID number","Email address","Week 3"
Student,One,,"s1a@example.edu",1
Student,One,,"s1b@example.edu",0
`,
		"blackboard": text.ByteOrderMark + `"Last Name","First Name","Username","Student ID","Week 3"
"One","Student","0012345","00123","1"
"Two","Student","s2","00124","0"
`,
		"brightspace": text.ByteOrderMark + `OrgDefinedId,Username,"Week 3 Points Grade","End-of-Line Indicator"
"#0001","#student1",1,"#"
"#0002","#student2",0,"#"
`,
	} {
		list := harness.Must(roster.Read("../roster/testdata/roster-" + name + ".csv"))
		got, notes := gradebookFor(t, list, func(*record.Rows) {})
		if got != want || notes != `"Week 3" is out of 2` {
			t.Errorf("%s: got\n%s%s", name, got, notes)
		}
	}
}

func TestAGradebookRunsNoFormulaAndOwnsUpToWhatIsOdd(t *testing.T) {
	list := harness.Must(roster.Parse("list", "name,id\n=Ada(),007\n"))
	got, notes := gradebookFor(t, list, func(rows *record.Rows) {
		rows.Lessons = []record.Lesson{{ID: 1, Title: "=Quiz"}, {ID: 2, Title: "=Quiz"}}
		rows.Questions[easy-1].Lesson = 2
		rows.Students = append(rows.Students, record.Student{ID: -1, Name: "guest"})
		rows.Events[0].Student = -1
	})
	want := text.ByteOrderMark + `name,id,"'=Quiz","'=Quiz, part 2"` + "\n" + `"'=Ada()",007,1,1` + "\n"
	if got != want || !strings.Contains(notes, `"guest"`) {
		t.Errorf("got\n%s%s", got, notes)
	}
}

func TestAMarkIsOutOfWhatAStudentCanStillEarn(t *testing.T) {
	list := harness.Must(roster.Read("../roster/testdata/roster-canvas.csv"))
	got, notes := gradebookFor(t, list, func(rows *record.Rows) { rows.Questions[easy-1].IsRetired = true })
	if !strings.Contains(got, `"Points Possible",,,,,1`) || !strings.Contains(notes,
		"out of 1; a right answer to 1 q") {
		t.Errorf("got\n%s%s", got, notes)
	}
}
