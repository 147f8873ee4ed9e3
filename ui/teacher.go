package ui

import (
	"maps"
	"slices"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/menu"
	"fixstep/ui/internal/panels"
)

// Teacher is the session of someone who leads a class, and its role.
type Teacher struct {
	*Session
	class   host.Class
	ownKeys controls
	showing *host.Showing // as the class was last told; nil before it was
}

// NewTeacher starts a teacher's session. Unless it opens on a lesson or a game, it shows the invitation.
func NewTeacher(config host.Config, class host.Class) (*Teacher, error) {
	session, err := newSession(&config, class)
	if err != nil {
		return nil, err
	}
	t := &Teacher{Session: session, class: class}
	t.addKeys()
	t.guide.GuardAnswers()
	session.begin(&config, t)
	if config.Opening == (host.Opening{}) {
		t.menu = menu.Invitation(class)
	}
	return t, nil
}

func (t *Teacher) addKeys() {
	actions := maps.Clone(commonControls.actions)
	actions[keys.Follow] = func(*Session, int) { t.toggleFollowing() }
	actions[keys.HandOut] = func(*Session, int) { t.handOut() }
	actions[keys.AskAgain] = func(*Session, int) { t.askAgain() }
	actions[keys.PollSize] = func(_ *Session, index int) { t.startPoll(host.FewestPollChoices + index) }

	menus := maps.Clone(commonControls.menus)
	menus[keys.Invitation] = func(*Session) *menu.Menu { return menu.Invitation(t.class) }
	menus[keys.QuickPoll] = func(*Session) *menu.Menu { return menu.QuickPoll(t.startPoll) }
	menus[keys.Students] = func(*Session) *menu.Menu {
		return menu.Students(t.class, func(next *menu.Menu) { t.menu = next })
	}
	t.ownKeys = controls{actions: actions, menus: menus}
}

func (t *Teacher) stage() stage                { return t.run }
func (t *Teacher) controls() *controls         { return &t.ownKeys }
func (t *Teacher) badge() (panels.Badge, bool) { return panels.TeacherBadge(t.class, t.keymap), true }
func (*Teacher) keep(host.OwnAnswer)           {}
func (t *Teacher) ignore(keys.Key)             {}
func (*Teacher) version() uint64               { return 0 }

func (*Teacher) afterLastPage(*content.Lesson) *menu.Menu { return nil }

func (*Teacher) whyNoSuspend() string {
	return "The class runs in this program, so suspending it would freeze every student's screen. " +
		"Open another terminal instead."
}

func (t *Teacher) appendContexts(contexts []keys.Context) []keys.Context {
	choosesPollSize := t.menu != nil && t.menu.Opener == keys.QuickPoll
	contexts = appendIf(contexts, choosesPollSize, keys.SizingPoll)
	contexts = t.run.appendActivityContexts(contexts)
	contexts = append(contexts, keys.Teaching)
	contexts = t.run.appendRunContexts(contexts)
	if choosesPollSize { // a digit that is no size must load no preset
		return slices.DeleteFunc(contexts, func(context keys.Context) bool { return context == keys.Unguided })
	}
	return contexts
}

// review tells the class what is in front of it, before any follower can be sent a frame of that.
func (t *Teacher) review() {
	t.tellClass()
	if changed := t.guide.ShowVotesIfClosed(); changed {
		t.events++
		t.tellClass()
	}
}

func (t *Teacher) tellClass() {
	if showing := t.guide.Showing(); t.showing == nil || showing != *t.showing {
		t.showing = new(showing)
		t.class.Show(showing)
	}
}

func (t *Teacher) askAgain() {
	t.tellClass()
	if opened := t.guide.AskAgain(); !opened {
		t.control.Say("The class has seen the answer, so this question stays closed. A quick poll can ask it aloud.")
	}
}

func (t *Teacher) toggleFollowing() {
	if t.guide.InPoll() {
		t.control.Say("Everyone follows you until the poll ends.")
		return
	}
	t.class.SetFollowing(!t.class.Following())
}

// handOut gives every student the open page of a lesson, or else the set-up that is running.
func (t *Teacher) handOut() {
	t.guide.EndPoll()
	if page := t.guide.Page(); page != nil {
		t.control.HandOutPage(page.Lesson, page.Index)
	} else {
		t.control.HandOut()
	}
}

func (t *Teacher) startPoll(choices int) {
	t.closeOverlays()
	t.guide.StartPoll(choices)
}

// GoTo returns to a page, and to the quick poll that covered it.
func (t *Teacher) GoTo(place host.Place) {
	t.Session.GoTo(place)
	if choices := place.Poll.Choices; choices >= host.FewestPollChoices && choices <= host.MostPollChoices {
		t.closeOverlays()
		t.guide.ResumePoll(place.Poll)
	}
}

// DrawForClass fills a grid with what followers see, in the grid's own mode and theme.
// With pictureOnly it has no words around the picture, and TextForClass has those.
func (t *Teacher) DrawForClass(grid *cells.Grid, pictureOnly bool) host.Meaning {
	frame := framing{link: host.Link{PictureOnly: pictureOnly}, height: grid.Height, forClass: true, hasBadge: true}
	meaning := host.Meaning{Choices: t.drawRunAlone(grid, frame)}
	if pictureOnly {
		meaning.Live = t.run.live(frame, t.buffers.spareBoxes)
	}
	return meaning
}

// TextForClass returns the words that go with a picture alone.
func (t *Teacher) TextForClass() host.RunText {
	return t.run.text(framing{height: t.shown.height, forClass: true})
}
