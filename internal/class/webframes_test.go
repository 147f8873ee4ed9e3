package class

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
)

func TestPicturesAreStampedEvenlyAndTakeUnder250Bytes(t *testing.T) {
	const socketsOwn = 4
	for _, changes := range [][]option{nil, {following}} {
		for _, view := range []harness.View{harness.LaptopView, harness.PhoneView} {
			inWebRoom(t, func(t *testing.T, r *classroom) {
				page := r.openPage().Join("ada", classCode, view)
				wait(1010 * time.Millisecond) // between two pictures
				before := page.State()
				wait(10 * time.Second)
				after := page.State()
				dues := after.Dues[len(before.Dues):]
				size := (after.Bytes-before.Bytes)/len(dues) + socketsOwn
				t.Logf("%d bytes a frame for %+v", size, view)
				if size >= 250 || len(dues) != 300 {
					t.Errorf("%d pictures took %d bytes each", len(dues), size)
				}
				for i := 1; i < len(dues); i++ {
					if gap := dues[i] - dues[i-1]; (gap - time.Second/30).Abs() > time.Microsecond {
						t.Fatalf("picture %d is due %v after the last", i, gap)
					}
				}
			}, changes...)
		}
	}
}

func TestAPictureThatIsSentLateIsStampedWithWhenItWasDue(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		page := r.browse("ada", classCode)
		for range 100 { // each key makes a frame, which holds the next one up
			page.Type("~")
			wait(31 * time.Millisecond)
		}
		dues := page.State().Dues
		for i := len(dues) - 80; i < len(dues); i++ {
			if gap := dues[i] - dues[i-1]; (gap - time.Second/30).Abs() > time.Microsecond {
				t.Fatalf("picture %d is due %v after the last", i, gap)
			}
		}
	})
}

func TestAPageHasItsHeaderSayWhatAddsJudder(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		page := r.openPage().Join("ada", classCode, harness.LaptopView)
		view := harness.LaptopView
		for _, culprit := range []string{"browser", "link", "\x1b[2J"} {
			view.Judder = culprit
			page.Show(view)
			wait(2 * time.Second)
			header, _, _ := strings.Cut(page.Screen(), "\n")
			wantText(t, header, map[bool]string{true: culprit + " adds judder", false: "shown 30"}[culprit[0] > ' '])
		}
	}, following)
}

func TestAFollowersFiguresAreLiveAndAreThoseInThePicture(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		phone := r.browse("ada", classCode)
		before := fmt.Sprint(phone.State().Live)
		r.press("esc up up")
		wait(3100 * time.Millisecond)
		r.press("space")
		wait(time.Second)
		live := phone.State().Live
		if fmt.Sprint(live) == before || len(live.Figures) != 4 {
			t.Fatalf("the figures were %s, and are %v", before, live)
		}
		squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
		for _, figures := range live.Figures {
			for _, reading := range figures.Readings {
				wantText(t, squeeze(phone.Screen()), squeeze(reading))
			}
		}
	}, following)
}

func TestAChoiceCountsOnlyForTheQuestionThatItWasMeantFor(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		phone := r.browse("ada", classCode)
		first := phone.State().Text.Question
		r.press("y 3")
		phone.Choose(first, 1)
		sees(t, phone, "That question has gone")
		r.wantVotes(0, 0, 0)

		poll := phone.State().Text.Question
		phone.Choose(poll, 2)
		sees(t, phone, "you answered 2: saved")
		r.press("enter a")
		phone.Choose(poll, 3) // it was meant for the first round
		wait(time.Second)
		r.wantVotes(0, 0, 0)
	}, following)
}

func TestAClickOnAChoiceVotesOverSSH(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		ada := r.join("ada", classCode)
		wait(time.Second)
		above, _, _ := strings.Cut(ada.Screen(), "2) ")
		rows := strings.Split(above, "\n")
		cell := fmt.Sprintf("%d;%d", len(rows[len(rows)-1])+2, len(rows))
		ada.Type("\x1b[<0;" + cell + "M\x1b[<0;" + cell + "m")
		sees(t, ada, "you answered 2: saved")
	}, following)
}
