package ui

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// teacher returns one whose class follows, with the invitation closed.
func teacher(t *testing.T, description string) (*user, *fakeClass) {
	t.Helper()
	config, class := harness.Config(description), &fakeClass{following: true}
	return sitAsTeacher(config, class, 80, 24).sees(t, "Join this class").press("esc"), class
}

func student(description string) (*user, *fakeLeader) {
	config, leader := harness.Config(description), &fakeLeader{}
	config.Limits = &host.Limits{BodySteps: 10_000, Frames: 400, Particles: 100}
	return sitAsStudent(config, leader, 80, 24), leader
}

// asFollowed returns what the class sees of a teacher's screen.
func (u *user) asFollowed(width int) string {
	var grid cells.Grid
	grid.Resize(width, 24)
	teacher := Teacher{Session: u.Session}
	teacher.DrawForClass(&grid, false)
	return grid.String()
}

func TestAFollowerCanOnlyVote(t *testing.T) {
	leader, config := &fakeLeader{following: true}, harness.Config("")
	u := sitAsStudent(config, leader, 80, 24).press("up r space 3 2").wait(time.Second)
	u.Handle(keys.Event{Mouse: keys.RightPress, X: 40, Y: 6})
	u.press("m").sees(t, "theme", "!Scenes").press("esc")
	leader.following = false
	u.sees(t, "physics 8 Hz", "!paused")
	if !slices.Equal(leader.votes, []int{1}) || u.Run().Now() != 0 || u.Run().DroppedBodies() != 0 {
		t.Errorf("the votes are %v, and the run is at %v", leader.votes, u.Run().Now())
	}
}

func TestADigitPastTheLastChoiceSaysWhichThereAre(t *testing.T) {
	open("").press("l enter pgdn 9").sees(t, "There is no choice 9. Press 1 to 3.")
}

func TestAFollowersOwnRunKeepsNoKeys(t *testing.T) {
	want := []keys.Context{keys.Asked, keys.Anywhere, keys.Always}
	for _, place := range []string{"", "g", "b", "l enter", "l end enter"} {
		u, leader := student("scene=lander")
		u.press(place)
		leader.following = true
		if got := u.contexts(); !slices.Equal(got, want) {
			t.Errorf("after %q, the keys are those of %q", place, got)
		}
	}
	u, leader := student("")
	u.press("l enter :")
	leader.following = true
	if u.press("pgdn").guide.Page().Index != 0 {
		t.Error("the page was turned from the prompt")
	}
}

func TestAFollowerSeesAndTouchesNothingOfTheirOwnRun(t *testing.T) {
	u, leader := student("")
	u.press("space").sees(t, "student", "!press a digit")
	leader.following = true
	if u.mouse(keys.RightPress, 5, 1).Run().DroppedBodies() > 0 { // the last picture was their own
		t.Error("a body was dropped")
	}
	u.sees(t, "press a digit to answer", "1-2", "!judder", "!paused")
	before := u.Version()
	leader.version++
	if u.Version() == before {
		t.Error("the driver is not told that the teacher's screen has changed")
	}
}

func TestAServedStudentIsNotToldToSuspend(t *testing.T) {
	open("").press("?").sees(t, "suspend", "!ctrl-c")
	u, _ := student("")
	u.press("?").sees(t, "!suspend")
}

func TestAHandedOutSetUpReplacesAllButTheStudentsOwnColours(t *testing.T) {
	u, _ := student("display=7 theme=light")
	u.press("l enter pgdn p").student().Adopt(host.Handout{Setup: harness.Setup("scene=hop physics=30 theme=dark")})
	u.sees(t, "hop", "physics 30 Hz", "handed you", "!Presets", "!paused").press("j").sees(t, "!page 2")
	if !u.grid.LightPage {
		t.Error("the teacher's theme came with it")
	}
	u.press("tab").sees(t, "!display 7 Hz")
}

func TestAHandedOutSetUpPastTheLimitsChangesNothing(t *testing.T) {
	u, _ := student("")
	u.press("l enter").student().Adopt(host.Handout{Setup: harness.Setup("scene=hop particles=101")})
	u.sees(t, "this class allows", "glide", "page 1 of 4")
}

func TestATeacherHandsOutARunWithNoEndOrHearsWhyNot(t *testing.T) {
	u, class := teacher(t, "for:9s")
	u.press("h").sees(t, "Every student now has")
	if got := class.handedOut[0].Setup.Duration; got != setup.Forever {
		t.Errorf("it lasts %v", got)
	}
	class.err = errors.New("too heavy")
	u.press("h").sees(t, "Not handed out: too heavy")
}

func TestVotesAreHiddenUntilTheyCloseAndTheTeacherCastsNone(t *testing.T) {
	u, class := teacher(t, "")
	u.press("l enter pgdn 1").sees(t, "1 of 1 voted: enter shows them", "paused").reads(t, "just as far 2)")
	u.press("2").sees(t, "physics=8", "!changed")
	if class.question == nil {
		t.Fatal("the class is not asked")
	}
	u.press("enter").sees(t, "enter runs it", "paused").reads(t, "100% (1) 2) about a quarter as far 0% (0)")
	if class.question != nil {
		t.Error("the class can vote after seeing the votes")
	}
	u.press("enter").sees(t, "!paused").press("enter").sees(t, "page 3 of 4")
}

func TestAQuestionClosesWhenItIsLeft(t *testing.T) {
	for _, names := range []string{"end", "esc", "f 1", "space", "l end enter", "l end up enter"} {
		u, class := teacher(t, "")
		u.press("l enter pgdn "+names).wait(100*time.Millisecond).sees(t, "!paused")
		if class.question != nil {
			t.Errorf("after %q it is still open", names)
		}
	}
}

func TestATeacherIsToldOfUnsavedVotes(t *testing.T) {
	u, class := teacher(t, "")
	class.err = errors.New("the disk is full")
	u.press("l enter pgdn").sees(t, "votes NOT saved")
}

func TestTheClassSeesNothingThatIsTheTeachersAlone(t *testing.T) {
	for names, own := range map[string]string{
		"": "↑↓", "k": "ABCD-EFGH", "u": "Students", ": 'private": "private",
		"l enter up": "gets back", "l enter pgdn": "shows them", "l enter pgdn enter": "runs it",
	} {
		u, _ := teacher(t, "")
		if screen := u.press(names).sees(t, own).asFollowed(80); strings.Contains(screen, own) {
			t.Errorf("after %q, the class sees %q:\n%s", names, own, screen)
		}
	}
	u, _ := teacher(t, "")
	before := u.asFollowed(80)
	if !strings.Contains(before, "judder") || u.press("s").asFollowed(80) != before {
		t.Errorf("with the settings open, the class sees\n%s", u.asFollowed(80))
	}
	if screen := u.asFollowed(59); !strings.Contains(screen, "too small") {
		t.Errorf("a narrow window shows\n%s", screen)
	}
}

func TestTheClassIsToldWhyLanesAreMissingAndOfNoKeyThatItLacks(t *testing.T) {
	u, _ := teacher(t, strings.Repeat("lane:smoothing=none ", 6)+"scene=pegs")
	for width, want := range map[int]string{80: "lane 1 of 6  ", 60: "lane 1 of 6 (small window)"} {
		if screen := u.asFollowed(width); !strings.Contains(screen, want) {
			t.Errorf("with no room for six lanes, the class sees\n%s", screen)
		}
	}
	screen := u.press("z z").sees(t, "lane 2 of 6 (z)").asFollowed(80)
	if !strings.Contains(screen, "lane 2 of 6") || strings.Contains(screen, "of 6 (") {
		t.Errorf("with one lane chosen, the class sees\n%s", screen)
	}
}

func TestASlideNumbersItsLanesWithNoHint(t *testing.T) {
	var grid cells.Grid
	grid.Resize(60, 24)
	open(strings.Repeat("lane:smoothing=none ", 6)+"scene=pegs").DrawBare(&grid, host.Link{})
	if slide := grid.String(); !strings.Contains(slide, "lane 1 of 6") || strings.Contains(slide, "of 6 (") {
		t.Errorf("the slide is\n%s", slide)
	}
}

func TestAQuickPollShowsEachChoice(t *testing.T) {
	u, _ := teacher(t, "")
	u.press("y 3").sees(t, "with a digit:  [1]  [2]  [3]", "![4]")
	u.press("esc y 9").sees(t, "with a digit:  [1]  [2]  [3]  [4]  [5]  [6]  [7]  [8]  [9]")
}

func TestABadgeCoversNoLane(t *testing.T) {
	u, _ := teacher(t, "")
	u.sees(t, "1 student following", "draws the last step")
	u, _ = student("")
	u.sees(t, "student", "draws the last step")
}

func TestRemovingAStudentTakesAYes(t *testing.T) {
	u, class := teacher(t, "")
	u.press("u enter").sees(t, "Remove student?").press("enter").sees(t, "Students")
	if len(class.removed) > 0 {
		t.Fatal("Enter alone removed them")
	}
	u.press("enter down enter").sees(t, "Nobody has joined").press("enter").sees(t, "Students")
}

func TestYAndNAnswerTheQuestionOfRemoval(t *testing.T) {
	u, class := teacher(t, "")
	u.press("u enter").sees(t, "y n yes or no").press("down n").sees(t, "Students")
	if len(class.removed) > 0 {
		t.Fatal("n removed them")
	}
	u.press("enter y").sees(t, "Nobody has joined")
	u.press("y").sees(t, "Quick poll")
}

func TestTheTeachersListSaysWhatAStudentLooksAt(t *testing.T) {
	for names, want := range map[string]string{
		"":               "glide 8/30",
		"space":          "glide 8/30, paused",
		"l enter pgdn":   "page 2",
		"l end up enter": "a game",
	} {
		u, _ := student("")
		if got := u.press(names).student().LookingAt(); !strings.HasSuffix(got, want) {
			t.Errorf("after %q it says %q", names, got)
		}
	}
}

func TestTimeSpentFollowingAgesANoticeButNotTheRun(t *testing.T) {
	u, leader := student("display=1")
	u.enter("physics=0").Advance(0, nil)
	leader.following = true
	u.wait(time.Minute).sees(t, "!allowed")
	leader.following = false
	u.Advance(time.Minute, nil)
	if playhead := u.Run().Next() - u.control.UntilFrame(); playhead != 0 {
		t.Errorf("the run is at %v", playhead)
	}
}

func TestAFollowerStaysThoughTheirOwnRunIsOver(t *testing.T) {
	leader, config := &fakeLeader{}, harness.Config("")
	config.Setup.Duration = time.Second
	u := sitAsStudent(config, leader, 80, 24)
	if !u.wait(2 * time.Second).Finished() {
		t.Fatal("the run is not over")
	}
	leader.following = true
	if u.Finished() {
		t.Error("the follower is sent away")
	}
}
