package ui

import (
	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/activity"
	"fixstep/ui/internal/lanes"
	"fixstep/ui/internal/menu"
	"fixstep/ui/internal/panels"
	"fixstep/ui/internal/view"
)

// shownScreen is what the user last saw. The mouse and some keys refer to it.
type shownScreen struct {
	width, height int
	tooSmall      bool
	link          host.Link
	ownVersion    uint64
	boxes         []lanes.Box
	menu          *menu.Menu
	menuLayout    menu.Layout
	message       cells.Rect // a notice, which may cover a menu
}

// drawBuffers is memory that is used again for each picture.
type drawBuffers struct {
	onText     func(at cells.Rect, text string) // see view.Buffers
	view       view.View
	lanes      []lab.LaneView
	classBoxes []lanes.Box
	footer     panels.Footer
	buttons    panels.Buttons
}

var modeOf = map[setup.Colors]cells.Mode{
	setup.TrueColors:  cells.TrueColor,
	setup.Colors256:   cells.Palette256,
	setup.Colors16:    cells.Palette16,
	setup.MonoColors:  cells.Mono,
	setup.ASCIIColors: cells.ASCII,
}

// colorMode returns the user's choice, or else what the terminal can show.
func colorMode(chosen setup.Colors, terminal cells.Mode) cells.Mode {
	mode, isChosen := modeOf[chosen]
	if !isChosen || mode == cells.ASCII && terminal == cells.ASCIIMono { // choosing ascii does not bring colour back
		return terminal
	}
	return mode
}

// Draw fills a grid with the screen, at the grid's size. It changes nothing in the run.
func (s *Session) Draw(grid *cells.Grid, link host.Link) {
	s.setColors(grid, link)
	s.shown = shownScreen{width: grid.Width, height: grid.Height, link: link, boxes: s.shown.boxes[:0]}
	s.shown.ownVersion = s.ownVersion()
	surface := s.borrowSurface(grid)
	defer surface.Release()
	if link.PictureOnly {
		s.drawPicture(surface)
		return
	}
	s.shown.tooSmall = isTooSmall(grid)
	switch {
	case s.following():
		s.leader.Draw(grid)
	case s.shown.tooSmall:
		s.drawSmall(surface, false)
	default:
		screen := s.runScreen(surface, false)
		s.shown.boxes = screen.draw(surface, s.shown.boxes)
	}
	if !s.shown.tooSmall {
		s.drawOwnParts(surface, link)
	} else if s.leader != nil {
		s.drawSmallBadge(surface)
	}
}

// DrawBare fills a grid with the run alone, as for a slide: with no footer, no status and no names of keys.
func (s *Session) DrawBare(grid *cells.Grid, link host.Link) {
	s.setColors(grid, link)
	surface := s.borrowSurface(grid)
	defer surface.Release()
	screen := s.runScreen(surface, true)
	screen.hasBadge = false
	screen.bare = true
	s.buffers.classBoxes = screen.draw(surface, s.buffers.classBoxes[:0])
}

func (s *Session) borrowSurface(grid *cells.Grid) view.Surface {
	surface := view.Borrow(grid)
	surface.Buffers.OnText = s.buffers.onText
	return surface
}

func (s *Session) setColors(grid *cells.Grid, link host.Link) {
	grid.Mode = colorMode(s.Run().Settings().Colors, link.Mode)
	grid.LightPage = s.Run().Settings().LightTheme
}

// DrawForClass fills a grid with what followers see of the teacher's screen, in
// the grid's own mode and theme.
func (s *Session) DrawForClass(grid *cells.Grid) {
	surface := s.borrowSurface(grid)
	defer surface.Release()
	if isTooSmall(grid) {
		s.drawSmall(surface, true)
		return
	}
	screen := s.runScreen(surface, true)
	s.buffers.classBoxes = screen.draw(surface, s.buffers.classBoxes[:0])
}

// view returns the run as it is on screen. It is valid until the next call.
func (s *Session) view() *view.View {
	v := &s.buffers.view
	*v = s.control.View(s.buffers.lanes[:0])
	v.Secret = s.guide.Secrecy()
	v.Keys = s.keymap
	s.buffers.lanes = v.Lanes
	return v
}

func (s *Session) panelScreen(height int) panels.Screen {
	return panels.Screen{Height: height, HasCard: s.guide.Active()}
}

// runScreen gathers what a teacher and a following class have in common.
func (s *Session) runScreen(surface view.Surface, forClass bool) runScreen {
	screen := s.screenWithoutCard(surface.Height, forClass)
	if screen.guided {
		context := s.cardContext(surface, screen.view, forClass)
		card := s.guide.Card(&context)
		screen.card = &card
	}
	return screen
}

func (s *Session) screenWithoutCard(height int, forClass bool) runScreen {
	run, v := s.Run(), s.view()
	screen := runScreen{
		view:         v,
		shared:       run.Settings(), // a change shows at once, even in the middle of a long frame
		guided:       s.guide.Active(),
		forClass:     forClass,
		hasBadge:     forClass || s.class != nil || s.leader != nil,
		settingsOpen: !forClass && s.menu != nil && s.menu.Adjusts,
		panel:        s.control.Panels.Open(v, s.panelScreen(height)),
		sentence: panels.Sentence{
			Failed:      s.Failure() != nil,
			UntilFrame:  run.Next() - s.control.Player.Playhead(),
			LongBacklog: run.LongBacklog(),
			ViewSpeed:   run.Settings().ViewSpeed,
		},
	}
	if !forClass {
		screen.sentence.Link = s.shown.link
	}
	if s.control.Player.LookingBack() > 0 {
		screen.shared = v.Focus().Shared
	}
	if !s.control.Changed() {
		screen.sentence.Preset = s.control.Preset()
	}
	return screen
}

func (s *Session) cardContext(surface view.Surface, v *view.View, forClass bool) activity.Context {
	context := activity.Context{
		Width:    surface.Width - 2,
		Height:   surface.Height,
		Room:     surface.Height - rowsOfBars - leftForLanes,
		MostRows: surface.Height - rowsOfBars,
		Theme:    surface.Theme,
		Keys:     s.keymap,
		Lanes:    v.Lanes,
		Now:      s.Run().Now(),
		Changed:  s.control.Changed(),
		ForClass: forClass,
		Leading:  s.control.Leading(),
	}
	if s.class != nil {
		context.Votes = s.class.Votes()
		context.HasStudents = s.class.Connected() > 0
	}
	return context
}
