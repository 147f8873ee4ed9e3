package roster

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"fixstep/internal/class/record"
	"fixstep/internal/files/text"
	"fixstep/internal/harness"
)

func (c *Course) mustEnrol(t *testing.T, text string) []record.Student {
	t.Helper()
	enrolment, err := c.Enrol(harness.Must(Parse("list", text)))
	harness.OK(t, err)
	harness.OK(t, enrolment.Stranger)
	c.Students = record.WithStudents(c.Students, enrolment.Changed)
	return enrolment.Listed
}

func TestAStudentKeepsTheirCodeWhileAnythingSureSaysThatItIsThem(t *testing.T) {
	for _, test := range []struct{ before, after string }{
		{"name,id\nAda Kign,007", "name,id\nAda King,007"},
		{"name,id\nAda,007", "name,id\nAda,7"},
		{"name,email\nAda King,a@x.org", "name,email\nA. Lovelace,A@X.org"},
		{"name,id,email\nAda,,a@x.org", "name,id,email\nAda,7,a@x.org"},
		{"name,id,email\nAda,71,a@x.org", "name,id,email\nAda,17,a@x.org"},
		{"name,id,email\nAda,7,a@x.org", "name,id,email\nAda,7,new@x.org"},
		{"name,username,student id\nAda,aking,", "name,username,student id\nAda,aking,7"},
		{"name,email\nAda King,a@x.org", "name,id\nAda King,7"},
		{"King, Ada", "first name,last name,id\nAda,King,7"},
		{"Ada King", "Student,ID,Section\n\"King, Ada\",41,A"},
		{"name,id\nAda King,0731", "Student,ID,SIS User ID,Section\n\"King, Ada\",41,0731,A"},
		{"Student,ID,SIS User ID,Section\n\"King, Ada\",41,0731,A", "first name,last name,id number\nAda,King,0731"},
		{"Student,ID,SIS Login ID,Section\n\"King, Ada\",41,ak1,A", "first name,last name,username\nAda,King,ak1"},
		{"a@x.org", "name,email\nAda,a@x.org"},
	} {
		var course Course
		before := course.mustEnrol(t, test.before)[0]
		after := course.mustEnrol(t, test.after)[0]
		if before.ID != after.ID || before.Code != after.Code {
			t.Errorf("%+v became %+v", before, after)
		}
		if before.SchoolID == "007" && (after.SchoolID != "007" || after.Identity[1] != "007") {
			t.Errorf("the zeros are lost: %+v", after)
		}
	}
}

func TestOnePlatformsIDIsNotTakenForAnothers(t *testing.T) {
	var course Course
	before := course.mustEnrol(t, "name,id\nAda King,1\nBo Li,2")
	after := course.mustEnrol(t, "Student,ID,SIS User ID,SIS Login ID,Section\n"+
		"\"King, Ada\",2,1,ak@x.org,A\n\"Li, Bo\",1,2,bl@x.org,A\n\"Student, Test\",9,,"+strings.Repeat("a1", 20)+",A")
	if len(after) != 2 || before[0].Code != after[0].Code || after[1].Email != "bl@x.org" {
		t.Errorf("%+v became %+v", before, after)
	}
}

func TestANamesakeGetsNeitherTheCodeNorTheMarks(t *testing.T) {
	course := Course{Secret: []byte("secret")}
	first := course.mustEnrol(t, "name,id\nAda,1\nBo,2")[0]
	leaked := first.Code
	course.Students[0].Code = "reissued"
	second := course.mustEnrol(t, "name,id\nAda,3\nBo,2")[0]
	if second.ID == first.ID || second.Code == leaked {
		t.Errorf("%+v became %+v", first, second)
	}
}

// The names are those that 37d989c took from these files.
func TestCodesAndMarksCarryOverWhateverTheyWereFiledUnder(t *testing.T) {
	secret := []byte("secret")
	for file, filedAs := range map[string]string{
		"roster-blackboard.csv":  "0012345",
		"roster-brightspace.csv": "#student1",
		"roster-gradescope.csv":  "student1@example.edu",
		"roster-google.csv":      "Student One",
		"canvas.csv":             "Lovelace, Ada",
		"moodle.csv":             "Ada Lovelace",
	} {
		sent := CodeFromSecret(secret, filedAs)
		for name, known := range map[string][]record.Student{
			"served":             {{ID: 5, Name: filedAs, Code: sent, IsListed: true}},
			"on an older roster": {{ID: -5, Name: filedAs}},
			"never served":       nil,
		} {
			course := Course{Students: known, Secret: secret}
			got := course.mustEnrol(t, strings.TrimPrefix(harness.ReadFile("testdata/"+file), text.ByteOrderMark))[0]
			if got.Code != sent || known != nil && got.ID != known[0].ID {
				t.Errorf("%s, %s: got %+v", file, name, got)
			}
		}
	}
}

func TestWhatCouldSwapTwoStudentsIsRefused(t *testing.T) {
	for _, test := range []struct{ before, after, want string }{
		{"Ada\nBo", "name,id\nAda,1\nAda,2\nBo,3", `list:3: the code and marks of "Ada" could be`},
		{
			"name,id\nAda,1\nBo,2", "name,id\nAda,1\nAl,2\nBo,3",
			`list:3: the ID "2" was that of "Bo", who is now on line 4`,
		},
		{"name,id\nAda,1\nBo,2", "name,id\nCy,1\nDi,2", "only 0 of the 2 students"},
	} {
		var course Course
		course.mustEnrol(t, test.before)
		enrolment, err := course.Enrol(harness.Must(Parse("list", test.after)))
		if got := fmt.Sprint(errors.Join(err, enrolment.Stranger)); !strings.Contains(got, test.want) {
			t.Errorf("%q: got %s", test.after, got)
		}
	}
}

func TestAStudentIsFoundByIDOrAddressOrAName(t *testing.T) {
	list := harness.Must(Parse("list", "name,id,email\nAda,007,a@x.org\nBo,8,b@x.org\nBo,9,\n"))
	for who, want := range map[string]string{
		"7": "0 <nil>", "ADA": "0 <nil>", "B@x.org": "1 <nil>", "'9": "2 <nil>",
		"bo": "lines 3 and 4", "": "has no student", "Cy": "has no student",
	} {
		if got := fmt.Sprintln(list.Find(who)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s", who, got)
		}
	}
}
