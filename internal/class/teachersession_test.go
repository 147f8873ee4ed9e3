package class

import (
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
)

func TestAFollowerSeesTheTeachersRunWithoutTheMenus(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		ada := r.join("ada", classCode)
		r.press("esc up s")
		r.teacherSees("Settings")
		sees(t, ada, "physics 11 Hz", "following the teacher")
		wait(time.Second)
		if strings.Contains(ada.Screen(), "Settings") {
			t.Errorf("a follower sees the teacher's menu:\n%s", ada.Screen())
		}
	}, following, paused)
}

func TestPicturesForOddSizesDoNotPileUp(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		var grid cells.Grid
		for width := 80; width < 80+2*maxPictures; width++ {
			grid.Resize(width, 24)
			r.teacher.drawForClass(&grid, false, &follower{})
		}
		if count := len(r.teacher.pictures.byKind); count > maxPictures {
			t.Errorf("%d pictures are kept", count)
		}
	})
}

func TestAFollowerNeverAsksForItsNextTurnAtOnce(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		student := leader{class: r.class, teacher: r.teacher, follower: &follower{}}
		for range 100 {
			if rest := student.Advance(); rest < time.Millisecond {
				t.Fatalf("a follower would rest for %v", rest)
			}
			time.Sleep(300 * time.Microsecond)
		}
	}, running("display=240"))
}
