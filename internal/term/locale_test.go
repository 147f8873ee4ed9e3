package term

import (
	"strings"
	"testing"

	"fixstep/internal/cells"
)

func TestOnlyALocaleThatRulesOutUTF8GetsASCIIUnasked(t *testing.T) {
	for locales, wantsASCII := range map[string]bool{
		"en_IN en_US sr_RS@latin eo UTF-8 C.utf8 de_DE.UTF-8@euro": false,
		"C POSIX en_IN.ISO-8859-1 ja_JP.eucJP":                     true,
	} {
		for locale := range strings.FieldsSeq(locales) {
			verdict, _ := Detect(environment("TERM=xterm-256color LANG="+locale), false)
			if isASCII := verdict.Mode == cells.ASCII; isASCII != wantsASCII {
				t.Errorf("%s gave %v", locale, verdict.Mode)
			}
		}
	}
}
