package ui

import (
	"fmt"
	"slices"
	"strconv"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/activity"
	"fixstep/ui/internal/menu"
	"fixstep/ui/internal/panels"
)

// Student is the session of someone in a class, and its role. They follow the teacher, or work alone.
type Student struct {
	*Session
	leader   host.Leader
	followed followedRun
	buttons  panels.Buttons

	answeredIn activity.Activity // where they last gave an answer
	skipped    *activity.Page    // the last that they ran without one
	voteIsOpen bool              // as last seen
	explained  string            // what the badge last said of a stray key
}

// NewStudent starts a student's session.
func NewStudent(config host.Config, leader host.Leader) (*Student, error) {
	session, err := newSession(&config, nil)
	if err != nil {
		return nil, err
	}
	s := &Student{Session: session, leader: leader, buttons: panels.Buttons{Keys: config.Keys}}
	s.followed = followedRun{leader: leader, resting: s.control, keymap: s.keymap}
	s.guide.GuardAnswers()
	session.begin(&config, s)
	return s, nil
}

func (s *Student) stage() stage {
	if s.leader.Following() {
		return &s.followed
	}
	return s.run
}

func (*Student) controls() *controls { return &commonControls }
func (*Student) whyNoSuspend() string {
	return "This runs on the class's server, so there is nothing to suspend."
}
func (s *Student) version() uint64 { return s.leader.Version() }

func (s *Student) appendContexts(contexts []keys.Context) []keys.Context {
	if s.leader.Following() {
		return contexts
	}
	return alone{s.run}.appendContexts(contexts)
}

func (s *Student) badge() (panels.Badge, bool) {
	if why := s.followed.stray.why; why != "" {
		return panels.AlarmBadge(s.leader, why), true
	}
	page := s.guide.Page()
	work := panels.OwnWork{
		OnPage:   page != nil,
		Asked:    s.guide.Choices() > 0,
		Answered: s.answeredIn != nil && s.answeredIn == s.guide.Current(),
	}
	if work.OnPage && work.Asked && !s.leader.Following() {
		work.TooLate = s.leader.IsTooLateFor(page.Question())
	}
	return panels.StudentBadge(s.leader, work), true
}

func (s *Student) ignore(key keys.Key) {
	_, err := strconv.Atoi(string(key))
	switch {
	case s.leader.Following():
		s.followed.ignore(key)
	case err != nil || s.guide.Page() == nil || s.menu != nil:
	case s.guide.Choices() > 0:
		s.control.Say(fmt.Sprintf("There is no choice %s. Press 1 to %d.", key, s.guide.Choices()))
	default:
		s.control.Say(string(key) + " is not counted: no question is open.")
	}
}

func (s *Student) keep(answer host.OwnAnswer) {
	s.answeredIn = s.guide.Current()
	s.leader.Record(answer)
}

func (s *Student) afterLastPage(lesson *content.Lesson) *menu.Menu {
	next := menu.NextSteps{
		OpenPage:     func(index int) { s.guide.OpenPage(lesson, min(index, len(lesson.Pages)-1)) },
		OtherLessons: func() { s.menu = lessonsMenu(s.Session) },
	}
	lessons := s.control.Library().Lessons
	if index := slices.Index(lessons, lesson); index >= 0 && index+1 < len(lessons) {
		next.Lesson = lessons[index+1]
		next.OpenLesson = func() { s.guide.OpenPage(lessons[index+1], 0) }
	}
	return menu.Finished(lesson, s.leader.ScoreIn(lesson), next)
}

func (s *Student) review() {
	s.uncoverNewVote()
	if !s.leader.Following() {
		s.followed.forgetStrayKey()
		s.keepIfSkipped()
	}
	if why := s.followed.stray.why; why != s.explained {
		s.explained = why
		s.events++
	}
}

// uncoverNewVote closes a menu or the prompt as a vote opens, since the student would miss it there.
func (s *Student) uncoverNewVote() {
	wasOpen := s.voteIsOpen
	s.voteIsOpen = s.leader.Following() && s.followed.choices() > 0
	if s.voteIsOpen && !wasOpen {
		s.closeOverlays()
		s.control.ClearNotice()
	}
}

// keepIfSkipped notes that a page ran with no answer. It gives the right one away, so a later answer does not count.
func (s *Student) keepIfSkipped() {
	page := s.guide.Page()
	if page == nil || !page.WasSkipped() || s.skipped == page {
		return
	}
	s.skipped = page
	s.leader.Record(host.OwnAnswer{Question: page.Question(), Choice: content.NoChoice})
}

// Adopt starts what the teacher handed out.
func (s *Student) Adopt(handout host.Handout) {
	s.events++
	if handout.Lesson != nil {
		s.adoptPage(handout)
	} else if s.control.Adopt(handout.Setup) {
		s.guide.Forget()
		s.menu = nil
	}
}

func (s *Student) adoptPage(handout host.Handout) {
	if opened := s.guide.OpenPage(handout.Lesson, handout.Page); !opened {
		return
	}
	s.closeOverlays()
	if !s.guide.Page().Asking() { // a notice would cover the choices
		s.control.Say("The teacher handed you this page.")
	}
}

// LookingAt says in a few words what is on screen, for the teacher's list of students.
func (s *Student) LookingAt() string {
	if s.shown.tooSmall {
		return "window too small; " + s.subject()
	}
	return s.subject()
}

func (s *Student) subject() string {
	page, settings := s.guide.Page(), s.Run().Settings()
	switch {
	case s.leader.Following():
		return "the teacher's run"
	case page != nil:
		return fmt.Sprintf("%s, page %d", page.Lesson.Name, page.Index+1)
	case s.guide.Active():
		return "a game"
	}
	run := fmt.Sprintf("%s %v/%v", s.Run().Scene().Name, settings.Physics, settings.Display)
	if s.control.Paused() {
		return run + ", paused"
	}
	return run
}

// WindowIsTooSmall reports whether the last screen had no room for the picture.
func (s *Student) WindowIsTooSmall() bool { return s.shown.tooSmall }

// LeadersRows returns the rows of a follower's last screen that were copied from the teacher's. It fails if
// the student has changed anything since then, and so the screen must be drawn.
func (s *Student) LeadersRows(link host.Link) (rows cells.Rect, ok bool) {
	if s.shown.link.PictureOnly { // it has no status, and Text needs only the new link
		link.PictureOnly = true
		s.shown.link = link
	}
	sameStatus := link.LooksLike(s.shown.link)
	unchanged := s.ownVersion() == s.shown.ownVersion
	return s.shown.stageRows, s.leader.Following() && sameStatus && unchanged && s.shown.stageRows.H > 0
}
