package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
)

func TestReport(t *testing.T) {
	state := t.TempDir()
	const version1 = "time,name,lesson,page,question,choice,answer,correct,version\n" +
		"2026-03-01T23:59:00-05:00,ada,alpha,1,One?,1,Yes,true,1\n" +
		"2026-03-02T00:01:00+09:00,ada,alpha,2,Two?,1,Yes,false,1\n" +
		"half a row\n"
	harness.OK(t, os.WriteFile(filepath.Join(state, "votes.csv"), []byte(version1), 0o600))
	harness.WriteFile(t, filepath.Join(state, "roster.json"), `{"version": 1, "names": ["Ada", "Never"]}`)
	other := saved(t, "Ada\nLate\n")

	for _, c := range []struct {
		flags  string
		status int
		want   string
	}{
		{"", 0, "\r\nAda,2,1,1,"},
		{"", 0, "\r\nNever,0,0,0,"},
		{"", 0, "votes.csv:4"},
		{"--since 2026-3-2", 0, "\r\nAda,1,0,0,"}, // by the classroom's own calendar
		{"--since 2027-01-01", 0, "no answer is from"},
		{"--by question", 0, "class\r\nalpha,2,"},
		{"--by answer", 0, "kind,counts,id\r\n"},
		{"--roster " + other, 0, "\r\nLate,0,0,0,"},
		{"--since 02/03/2026", 2, "YEAR-MONTH-DAY"},
		{"--lesson alpha --until 2026-03-01T15:01Z", 0, "\r\nAda,1,0,0,"},
		{"--until 2026-03-01T15:01:00Z", 0, "\r\nAda,1,0,0,"}, // the very second of that answer
		{"--lesson alhpa", 2, `did you mean "alpha"`},
		{"--until 03/01/2026", 2, "YEAR-MONTH-DAY"},
		{"--gradebook", 0, "a platform cannot match names"},
		{"--gradebook --by answer", 2, "takes no --by"},
		{"--by lesson", 2, "student"},
		{"--state " + filepath.Join(state, "none"), 1, "no answers have been saved"},
	} {
		var said strings.Builder
		command := (&app{library: harness.Library()}).reportCommand()
		status := execute(t.Context(), command, strings.Fields("--state "+state+" "+c.flags), &said, &said)
		if status != c.status || !strings.Contains(said.String(), c.want) {
			t.Errorf("%q: status %d, and no %q in:\n%s", c.flags, status, c.want, said.String())
		}
	}
}

func TestADeadlineIncludesTheWholeOfItsDayOrMinute(t *testing.T) {
	for typed, want := range map[string]string{
		"2026-03-08":          "2026-03-08 23:59:59",
		" 2026/3/8":           "2026-03-08 23:59:59",
		"2026-03-08 17:00":    "2026-03-08 17:00:59",
		"2026-03-08T17:00:05": "2026-03-08 17:00:05",
	} {
		got, err := lastSecondOf(typed)
		if got.Format(time.DateTime) != want || got.Location() != time.Local {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
}
