package term

import (
	"os"
	"strings"
	"testing"

	"fixstep/internal/cells"
)

// wantBlocks checks whether a locale gets block glyphs, both locally and when served.
func wantBlocks(t *testing.T, locale string, want bool) {
	t.Helper()
	for _, served := range []bool{false, true} {
		verdict, _ := Detect(environment("TERM=xterm-256color LANG="+locale), served)
		if got := verdict.Mode != cells.ASCII; got != want {
			t.Errorf("%s gave %v (served: %v)", locale, verdict.Mode, served)
		}
	}
}

func TestALocaleNeedNotNameUTF8ToBeIt(t *testing.T) {
	for locale := range strings.FieldsSeq("en_IN vi_VN fil_PH sr_RS@latin be_BY@latin eo UTF-8 C.utf8") {
		wantBlocks(t, locale, true)
	}
	for locale := range strings.FieldsSeq("C POSIX en_US be_BY de_DE@euro ja_JP german en_IN.ISO-8859-1") {
		wantBlocks(t, locale, false)
	}
}

func TestEveryLocaleOfGlibcIsToldRightly(t *testing.T) {
	list, err := os.ReadFile("/usr/share/i18n/SUPPORTED")
	if err != nil {
		t.Skip("this needs Debian's package locales")
	}
	for line := range strings.Lines(string(list)) {
		locale, encoding, found := strings.Cut(strings.TrimSpace(line), " ")
		if found && !strings.HasPrefix(locale, "#") {
			wantBlocks(t, locale, encoding == "UTF-8")
		}
	}
}
