package text_test

import (
	"slices"
	"strings"
	"testing"

	"fixstep/internal/files/text"
	"fixstep/internal/harness"
)

func TestOnlyWhatASpreadsheetWouldChangeIsProtected(t *testing.T) {
	for _, field := range []string{"=1+1", "+44", "-x", "@ada", "00123", "1e5", "Mar-1", "3 pm", "1/2", "TRUE", "'=1"} {
		if got := text.Protect(field); got != "'"+field || text.Unprotect(got) != field {
			t.Errorf("%q became %q, and then %q", field, got, text.Unprotect(got))
		}
	}
	for _, field := range []string{"", "Zoë", "May", "s12345", "'t Hooft", "About 5 m"} {
		if text.Protect(field) != field || text.Unprotect(field) != field {
			t.Errorf("%q was changed", field)
		}
	}
}

func TestATableQuotesWhatAnySeparatorCouldSplit(t *testing.T) {
	var file strings.Builder
	harness.OK(t, text.WriteTable(&file, slices.Values([][]string{{"name", "12", ""}, {"a;=1", `b "c"`, "d,e"}})))
	if want := "\ufeffname,12,\r\n" + `"a;=1","b ""c""","d,e"` + "\r\n"; file.String() != want {
		t.Errorf("got %q", file.String())
	}
}
