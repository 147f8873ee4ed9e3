package ui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// longQuestion has five choices of about 70 columns.
func longQuestion() *content.Lesson {
	lesson := *harness.Library().Lessons[0]
	page := *lesson.Pages[1]
	page.Question = "Why does the second ball " + strings.Repeat("really ", 10) + "fall behind?"
	page.Choices = nil
	for _, letter := range "vwxyz" {
		page.Choices = append(page.Choices, strings.Repeat("because ", 8)+"end-"+string(letter))
	}
	lesson.Pages = []*content.Page{&page}
	return &lesson
}

func TestAClickerStepsThroughVotesRunAndAnswer(t *testing.T) {
	u, _ := teacher(t, "")
	u.press("l enter pgdn").sees(t, "1 of 1 voted", "!100%")
	u.press("pgdn").sees(t, "page 2 of", "100% (1)", "paused")
	u.press("pgdn").sees(t, "page 2 of", "!paused", "!The answer", "!100% (1)")
	u.press("pgdn").sees(t, "page 2 of", "The answer: ", "Measuring: 0 of")
	u.wait(5*time.Second).sees(t, "The answer: ", "Measured: ")
	u.press("pgdn").sees(t, "page 3 of")

	alone := open("").press("l enter pgdn")
	alone.press("pgdn").sees(t, "page 2 of", "!paused", "!The answer")
	alone.press("s pgdn").sees(t, "The answer: ", "!Settings").press("pgdn").sees(t, "page 3 of")
	alone.press("pgup end").sees(t, "page 3 of")
}

func TestAClickerFindsNoAnswerToWaitForInAPoll(t *testing.T) {
	onPage(storedLesson("code.toml"), 1, 80, 24).press("pgdn pgdn").sees(t, "!Which lane would you ship?")
}

func TestAClickerTakesTheOfferAfterASkippedLastQuestion(t *testing.T) {
	config := harness.Config("")
	library := *config.Library
	library.Lessons = []*content.Lesson{longQuestion(), library.Lessons[1]}
	config.Library = &library
	u := sit(config, 80, 24).press("l enter end").sees(t, "That was the last page")
	u.press("pgdn").sees(t, library.Lessons[1].Title, "page 1 of")
}

func TestAskingAgainPairsTheHistograms(t *testing.T) {
	u, class := teacher(t, "")
	u.press("l enter pgdn enter").sees(t, "a asks again", "!before")
	u.press("a").sees(t, "voted again", "paused", "!100%")
	if class.question == nil {
		t.Fatal("the class is not asked")
	}
	class.rounds = [][]int{{9, 9, 9}, {2, 5, 1}, {3, 0, 1}}
	u.press("enter").reads(t, "▄ 25% (2) after ▄", "▄ 75% (3)", "▄ 62% (5) after 0% (0)")
	u.press("enter a").sees(t, "!voted", "!paused")
	open("").press("l enter pgdn a").sees(t, "How far", "!voted")
}

func TestBarsAreApartAndInProportion(t *testing.T) {
	u, class := teacher(t, "")
	u.press("l enter pgdn enter")
	class.rounds = [][]int{{200, 100, 1}}
	bars := regexp.MustCompile(`just as far +(█+) 66% \(200\) *\n *\n.*as far +(█+) 33% .*\n *\n.* (█+) 0% \(1\)`)
	u.link.Mode = cells.Mono
	found := bars.FindStringSubmatch(u.look())
	if found == nil || (cells.Width(found[1])+1)/2 != cells.Width(found[2]) {
		t.Errorf("the bars are %q:\n%s", found, u.look())
	}
}

func TestFiveLongChoicesFitWithTheirBars(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {60, 16}, {160, 45}} {
		for _, names := range []string{"enter", "a enter"} {
			u, _ := teacher(t, "")
			u.grid.Resize(size[0], size[1])
			u.guide.OpenPage(longQuestion(), 0)
			u.press(names).sees(t, "Why does", "fall behind?", "1) because", "5) because", "100% (1)")
			if size[0] >= 80 {
				u.sees(t, "end-v", "end-z", "!…")
			}
			if lost := u.lostText(); len(lost) > 0 {
				t.Errorf("at %v, %s is lost:\n%s", size, lost, u.look())
			}
		}
	}
}

func TestAQuickPollTakesEveryoneAndGivesThemBack(t *testing.T) {
	u, class := teacher(t, "")
	run := u.press("f").Run()
	u.press("y 1").sees(t, "how many choices").press("4").sees(t, "Quick poll 1", "[3]  [4]", "1 of 1 voted")
	if !class.following || len(class.question.Choices) != 4 || class.question.Right != content.NoChoice {
		t.Fatalf("the class is %+v", class)
	}
	u.press("f").sees(t, "until the poll ends", "1 student following")
	u.press("pgdn").sees(t, "choice 4", "100% (1)")
	if class.question != nil {
		t.Error("the class can vote after seeing the votes")
	}
	u.press("a").sees(t, "voted again").press("enter").sees(t, "before", "after").press("pgdn").sees(t, "!Quick poll")
	if class.following || u.Run() != run {
		t.Errorf("after the poll, following is %v, or the run is another", class.following)
	}
	u.press("y down enter").sees(t, "Quick poll 2", "[3]", "![4]")
	u.press("y 2 l enter").sees(t, "page 1 of", "!Quick poll")
	if class.following {
		t.Error("the class still follows")
	}
}

func TestAQuickPollReturnsToTheQuestionUnderIt(t *testing.T) {
	u, class := teacher(t, "")
	u.press("l enter pgdn y 2 space").wait(time.Second).sees(t, "!How far")
	if class.question == nil {
		t.Fatal("the page under the poll closed it")
	}
	u, class = teacher(t, "")
	u.press("l enter pgdn y 2 esc").sees(t, "How far")
	if class.question == nil || class.question.Page != 2 {
		t.Fatalf("the question is %+v", class.question)
	}
	u.press("enter y 2 esc").sees(t, "3) almost four times", "runs it")
	if class.question != nil {
		t.Error("the class can vote after seeing the votes")
	}
}

func TestATeacherComesBackToAQuickPoll(t *testing.T) {
	before, _ := teacher(t, "")
	u, class := restarted(t, before.press("l enter f y 3 enter"))
	u.sees(t, "Quick poll 1", "choice 3").press("esc").sees(t, "page 1 of 4")
	if class.following {
		t.Error("the class still follows")
	}
	u.GoTo(host.Place{Poll: host.QuickPoll{Choices: -1}})
	u.sees(t, "!Quick poll")
}

func TestHandingOutAPageHandsOutItsQuestion(t *testing.T) {
	u, class := teacher(t, "")
	u.press("l enter pgdn up y 2 h").sees(t, "without your changes", "!Quick poll")
	ada, _ := student("")
	ada.press("p").student().Adopt(class.handedOut[0])
	ada.sees(t, "page 2 of 4", "physics=8", "1) just as far", "!Presets")
	ada.press("1").wait(5*time.Second).sees(t, "Right: ")
}

func TestASmallWindowStillAsks(t *testing.T) {
	u := onPage(harness.Library().Lessons[0], 1, 40, 10)
	u.reads(t, u.guide.Page().Lesson.Pages[1].Question, "1) just as far", "3) almost four", "needs 60x16")
	u.press("m 2").wait(5*time.Second).reads(t, "Not so.")

	u = onPage(longQuestion(), 0, 40, 10)
	u.sees(t, "Why does", "behind?", "1) because", "5) because")
	u = onPage(longQuestion(), 0, 60, 16)
	u.sees(t, "Why does", "end-z")
}

func TestAStudentIsToldThatOwnAnswersAreRecorded(t *testing.T) {
	config, leader := harness.Config(""), &fakeLeader{}
	u := sitAsStudent(config, leader, 80, 24).press("l enter").sees(t, "!recorded")
	u.press("pgdn").sees(t, "your answer will be recorded").press("9")
	leader.receipt = host.Waiting
	u.press("2").sees(t, "not saved yet")
	leader.receipt = host.Refused
	u.sees(t, "NOT recorded")
	leader.receipt = host.Saved
	u.sees(t, "answer saved").press("end").sees(t, "!saved")
	if len(leader.recorded) != 1 || leader.recorded[0].Choice != 1 {
		t.Errorf("the record has %+v", leader.recorded)
	}
	open("").press("l enter pgdn").sees(t, "!recorded")
}

func TestAGamesAnswersAreRecordedAsRightOrWrong(t *testing.T) {
	config, leader := harness.Config(""), &fakeLeader{}
	config.Opening = host.Opening{Blind: true}
	u := sitAsStudent(config, leader, 80, 24).sees(t, "will be recorded").press("1").sees(t, "the next is recorded too")
	first := leader.recorded[0]
	if first.Question.Edition != nil || (first.Question.Right == 0) != strings.Contains(u.look(), "Right.") {
		t.Errorf("the record has %+v:\n%s", first, u.look())
	}

	for seed := range uint64(4) {
		leader.recorded = nil
		config.Opening = host.Opening{Mystery: true}
		config.GameSeed = seed
		u = sitAsStudent(config, leader, 80, 24).press("enter 1")
		if right := leader.recorded[0].Question.Right; right != 0 {
			u.sees(t, "No, it is not that").press(fmt.Sprint("enter ", right+1))
		}
		u.sees(t, "Which cure").press("1")
		cure := leader.recorded[len(leader.recorded)-1]
		if (cure.Question.Right == 0) != strings.Contains(u.words(), "This was the preset") {
			t.Errorf("the record has %+v:\n%s", cure, u.look())
		}
	}
}

func TestATeacherCannotSuspendTheClass(t *testing.T) {
	u, _ := teacher(t, "")
	if request := u.Handle(keys.Event{Key: keys.CtrlZ}); request != host.Nothing {
		t.Errorf("the request is %v", request)
	}
	u.sees(t, "would freeze").press("?").sees(t, "!suspend")
}

func TestAVoteThatOpensIsNotMissedUnderAMenu(t *testing.T) {
	for _, names := range []string{"p", ": 'physics"} {
		u, leader := student("")
		u.press(names)
		leader.following = true
		u.wait(time.Second).press("2").press("?").wait(time.Second).sees(t, "Keys")
		if len(leader.votes) != 1 {
			t.Errorf("after %q the votes are %v", names, leader.votes)
		}
	}
}

func TestRunningAQuestionWithNoAnswerIsRecorded(t *testing.T) {
	for presses, want := range map[string][]int{
		"enter":                  {content.NoChoice},
		"pgdn pgdn pgdn pgup 2":  {content.NoChoice, 1},
		"space":                  {content.NoChoice},
		"2 home pgdn":            {1},
		"end pgup esc l enter ?": nil,
	} {
		leader := &fakeLeader{}
		config := harness.Config("")
		sitAsStudent(config, leader, 80, 24).press("l enter pgdn " + presses).wait(time.Second)
		var got []int
		for _, answer := range leader.recorded {
			got = append(got, answer.Choice)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s recorded %v, want %v", presses, got, want)
		}
	}
}

func TestAQuestionWhoseAnswerWasShownStaysClosed(t *testing.T) {
	u, class := teacher(t, "")
	u.press("l enter pgdn end pgup").sees(t, "1 of 1 voted")
	u.press("pgdn pgdn pgdn pgup pgdn").sees(t, "page 2 of", "100% (1)")
	if class.question != nil {
		t.Error("the vote is open again")
	}
	u.press("a").sees(t, "stays closed", "!voted again")
}

func TestARoundWithNoVotesIsLeftOutOfTheHistogram(t *testing.T) {
	u, class := teacher(t, "")
	u.press("l enter pgdn a a")
	clear(class.rounds[len(class.rounds)-1])
	u.press("pgdn").sees(t, "before", "100% (1)", "after")
	if count := strings.Count(u.look(), "100% (1)"); count != 2 {
		t.Errorf("%d rounds are shown", count)
	}
}

func TestATeacherWhomNobodyFollowsIsToldHowToTakeAVote(t *testing.T) {
	u, _ := teacher(t, "")
	u.press("l enter pgdn").sees(t, "!lets the class vote")
	u.press("f").sees(t, "f lets the class vote")
}
