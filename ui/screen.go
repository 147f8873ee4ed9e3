package ui

import (
	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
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
	choices       host.ChoiceAreas
	menu          *menu.Menu
	menuLayout    menu.Layout
	message       cells.Rect // a notice, which may cover a menu
	stageRows     cells.Rect // those that only the stage drew in; empty if an overlay covers them
}

// drawBuffers is memory that is used again for each picture.
type drawBuffers struct {
	onText     func(at cells.Rect, text string) // see view.Buffers
	spareBoxes []lanes.Box                      // of pictures that no mouse can reach
	footer     panels.Footer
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
	s.shown = shownScreen{
		width:      grid.Width,
		height:     grid.Height,
		tooSmall:   isTooSmall(grid) && !link.PictureOnly,
		link:       link,
		ownVersion: s.ownVersion(),
		boxes:      s.shown.boxes[:0],
	}
	surface := s.borrowSurface(grid)
	defer surface.Release()

	badge, hasBadge := s.role.badge()
	frame := framing{link: link, height: grid.Height, hasBadge: hasBadge, settingsOpen: s.menu != nil && s.menu.Adjusts}
	s.shown.boxes = s.role.stage().draw(surface, frame, s.shown.boxes)
	s.shown.choices = surface.Buffers.Choices
	s.pointing.show(s.role.stage().question())

	area := surface.Bounds()
	switch {
	case link.PictureOnly:
		s.shown.stageRows = area
	case s.shown.tooSmall:
		badge.DrawSmall(surface, area.TakeBottom(1))
		s.shown.stageRows = area
	default:
		s.drawBars(surface, &area)
		if hasBadge {
			badge.Draw(surface, area.TakeTop(1))
		}
		s.drawOverlays(surface, area)
	}
}

// DrawBare fills a grid with the run alone, as for a slide: with no footer, no status and no names of keys.
func (s *Session) DrawBare(grid *cells.Grid, link host.Link) {
	s.setColors(grid, link)
	s.drawRunAlone(grid, framing{forClass: true, bare: true})
}

func (s *Session) drawRunAlone(grid *cells.Grid, frame framing) host.ChoiceAreas {
	surface := s.borrowSurface(grid)
	defer surface.Release()
	frame.height = grid.Height
	s.buffers.spareBoxes = s.run.draw(surface, frame, s.buffers.spareBoxes[:0])
	return surface.Buffers.Choices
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

// drawBars takes the header's row for the status, and the last row for the footer.
func (s *Session) drawBars(surface view.Surface, area *cells.Rect) {
	stage := s.role.stage()
	status := stage.status()
	status.Link = s.shown.link
	status.Draw(surface, area.TakeTop(1))
	place := panels.Place{Contexts: s.contexts(), Choices: stage.choices(), OnPage: s.menu != nil && s.menu.IsPage()}
	s.buffers.footer.Draw(surface, area.TakeBottom(1), place)
}
