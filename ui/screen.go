package ui

import (
	"fmt"

	"fixstep/internal/cells"
	"fixstep/internal/content"
	"fixstep/internal/host"
	"fixstep/internal/lab"
)

// screen is one picture being drawn.
type screen struct {
	*Session
	grid     *cells.Grid
	theme    *theme
	scene    *lab.Scene
	lanes    []lab.LaneView
	panel    content.Panel
	audience bool // it is for the class, and so has none of the teacher's menus
}

// scratch is what drawing keeps from one picture to the next.
type scratch struct {
	size     cells.Rect
	link     host.Link
	boxes    []laneBox // as the user last saw them, for the mouse
	others   []laneBox
	lanes    []lab.LaneView
	canvas   cells.Canvas
	corners  []cells.Point
	density  []uint32
	footer   footer
	diverged bool
	failed   bool
}

var modeOf = map[lab.Colors]cells.Mode{
	lab.TrueColors: cells.TrueColor, lab.Colors256: cells.Palette256, lab.Colors16: cells.Palette16,
	lab.MonoColors: cells.Mono, lab.ASCIIColors: cells.ASCII,
}

// Draw fills a grid with the screen, at the grid's size.
func (s *Session) Draw(grid *cells.Grid, link host.Link) {
	settings := s.run.Settings()
	s.scratch.size, s.scratch.link = grid.Bounds(), link
	grid.Mode, grid.LightPage = link.Mode, settings.LightTheme
	if mode, chosen := modeOf[settings.Colors]; chosen && (mode != cells.ASCII || link.Mode != cells.ASCIIMono) {
		grid.Mode = mode
	}
	c := s.screenOn(grid, false)
	if c.tooSmall() {
		return
	}
	if s.following() {
		s.config.Leader.Draw(grid)
	} else {
		c.drawRun()
	}
	c.drawOwnParts(link)
}

// DrawForClass fills a grid with what followers see of the teacher's screen, in
// the grid's own mode and theme.
func (s *Session) DrawForClass(grid *cells.Grid) {
	if c := s.screenOn(grid, true); !c.tooSmall() {
		c.drawRun()
	}
}

func (s *Session) screenOn(grid *cells.Grid, audience bool) screen {
	c := screen{Session: s, grid: grid, theme: &darkTheme, scene: s.run.Setup().Scene, audience: audience}
	if grid.LightPage {
		c.theme = &lightTheme
	}
	return c
}

func (c *screen) tooSmall() bool {
	g := c.grid
	if g.Width >= narrowest && g.Height >= lowest {
		return false
	}
	g.Fill(g.Bounds(), c.theme.text())
	c.paragraph(g.Bounds(), fmt.Sprintf("The window is too small: %dx%d. fixstep needs %dx%d, and is complete at 80x24.",
		g.Width, g.Height, narrowest, lowest), c.theme.text())
	return true
}

// drawRun draws all that a teacher and a following class have in common.
func (c *screen) drawRun() {
	c.scratch.lanes = c.run.View(c.scratch.lanes[:0], c.shownInstant())
	c.lanes = c.scratch.lanes
	area := c.grid.Bounds()
	c.grid.Fill(area, c.theme.text())
	c.drawHeader(area.TakeTop(1))
	area.TakeBottom(1) // the footer
	if c.audience || c.config.Class != nil || c.config.Leader != nil {
		area.TakeTop(1) // the badge
	}

	if !c.audience && c.menu != nil && c.menu.adjusts {
		area.TakeBottom(settingsRows(c.grid.Height))
		c.panel = content.NoPanel
	} else {
		c.panel = c.panelFor(c.lanes, c.grid.Height)
		c.drawBelowLanes(&area)
	}
	c.drawLanes(area)
}

func (c *screen) drawBelowLanes(area *cells.Rect) {
	if c.activity != nil {
		card := c.activity.card(c, area.W-2)
		c.drawCard(area.TakeBottom(min(card.height, area.H-4)), card)
	} else {
		text, style := c.sentence()
		line := area.TakeBottom(1).Inset(1, 1)
		c.grid.Text(line, cells.Fit(text, line.W), style)
	}
	if c.showsAccumulator() {
		c.drawAccumulator(area.TakeBottom(1))
	}
	if panel, found := panelTable[c.panel]; found && panel.rows(c) <= area.H-3 {
		panel.draw(c, area.TakeBottom(panel.rows(c)))
	} else if found && area.H > 4 {
		c.grid.Text(area.TakeBottom(1).Inset(1, 1), "The "+string(c.panel)+" panel needs a taller window.", c.theme.alarmed())
	}
}

func (c *screen) drawLanes(area cells.Rect) {
	first, count := 0, len(c.lanes)
	if c.zoom > 0 {
		first, count = c.zoom-1, 1
	} else if c.panel == content.DebuggerPanel {
		first, count = c.focus().Lane, 1
	}
	boxes := &c.scratch.boxes
	if c.audience {
		boxes = &c.scratch.others
	}
	*boxes = arrangeLanes((*boxes)[:0], area, c.scene, first, count, c.panel == content.TimelinePanel)
	if len(*boxes) > 0 && (!c.audience || len(c.scratch.boxes) == 0) {
		c.run.SetScale((*boxes)[0].scale)
	}
	for _, box := range *boxes {
		c.drawTitle(box, len(*boxes))
		c.drawPicture(box)
		c.drawStrip(box)
	}
}

// drawOwnParts draws what is this user's alone.
func (c *screen) drawOwnParts(link host.Link) {
	area := c.grid.Bounds()
	c.drawStatus(area.TakeTop(1), link)
	c.drawFooter(area.TakeBottom(1))
	if c.config.Class != nil || c.config.Leader != nil {
		c.drawBadge(area.TakeTop(1))
	}
	if menu := area; c.menu != nil && c.menu.adjusts {
		c.drawMenu(menu.TakeBottom(settingsRows(c.grid.Height)))
	} else if c.menu != nil {
		c.drawMenu(menu)
	}
	if c.prompt != nil {
		c.drawPrompt(area.TakeBottom(2))
	} else if c.notice.text != "" {
		style := c.theme.text()
		if c.notice.warning {
			style = c.theme.alarmed()
		}
		rows := area.TakeBottom(min(len(cells.Wrap(c.notice.text, area.W-2)), 5))
		c.grid.Fill(rows, style)
		c.paragraph(rows.Inset(1, 1), c.notice.text, style)
	}
}

// focus is the lane that the accumulator and the panels speak of.
func (c *screen) focus() *lab.LaneView { return focusOf(c.lanes, c.zoom) }

func focusOf(lanes []lab.LaneView, zoom int) *lab.LaneView {
	if zoom > 0 {
		return &lanes[zoom-1]
	}
	if len(lanes) == 3 && lanes[1].Machine == lanes[0].Machine {
		return &lanes[1] // of the three that open, the one that interpolates
	}
	return &lanes[len(lanes)-1]
}

// machines returns one lane for each world.
func (c *screen) machines() []*lab.LaneView {
	var machines []*lab.LaneView
	for i := range c.lanes {
		if c.lanes[i].Machine == len(machines) {
			machines = append(machines, &c.lanes[i])
		}
	}
	return machines
}

func (c *screen) paragraph(area cells.Rect, text string, style cells.Style) {
	for _, line := range cells.Wrap(text, area.W) {
		c.grid.Text(area.TakeTop(1), line, style)
	}
}

func position(index, count int) string { return fmt.Sprintf("%d of %d", index+1, count) }
