package sheet_test

import (
	"strings"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/sheet"
)

func TestOnlyWhatASpreadsheetWouldChangeIsProtected(t *testing.T) {
	for _, text := range []string{"=1+1", "+44", "-x", "@ada", "00123", "1e5", "Mar-1", "3 pm", "1/2", "TRUE", "'=1"} {
		if got := sheet.Protect(text); got != "'"+text || sheet.Unprotect(got) != text {
			t.Errorf("%q became %q, and then %q", text, got, sheet.Unprotect(got))
		}
	}
	for _, text := range []string{"", "Zoë", "May", "s12345", "'t Hooft", "About 5 m"} {
		if sheet.Protect(text) != text || sheet.Unprotect(text) != text {
			t.Errorf("%q was changed", text)
		}
	}
}

func TestATableQuotesWhatAnySeparatorCouldSplit(t *testing.T) {
	var text strings.Builder
	harness.Must(0, sheet.WriteTable(&text, [][]string{{"name", "12", ""}, {"a;=1", `b "c"`, "d,e"}}))
	if want := "\ufeffname,12,\r\n" + `"a;=1","b ""c""","d,e"` + "\r\n"; text.String() != want {
		t.Errorf("got %q", text.String())
	}
}
