package class

import (
	"strings"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

func TestAPollIsCountedAndMarksNobodyWrong(t *testing.T) {
	lesson := harness.Must(harness.Library().Lesson("../files/content/testdata/v1/code.toml"))
	inVirtualRoom(t, func(t *testing.T, r *room) {
		ada := r.join("ada", classCode)
		r.class.Ask(host.QuestionOn(lesson, 1))
		sees(t, ada, "press a digit")
		ada.Type("2")
		sees(t, ada, "you answered 2: saved")
		r.wantVotes(0, 1, 0)
		wantText(t, strings.Join(r.savedVotes()[0], "|"), "|ada|code|2|Which lane would you ship?|2|the second||2")
	}, following)
}
