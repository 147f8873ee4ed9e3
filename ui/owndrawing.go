package ui

import (
	"fixstep/internal/term/host"
	"fixstep/ui/internal/activity"
	"fixstep/ui/internal/lanes"
	"fixstep/ui/internal/panels"
	"fixstep/ui/internal/view"
)

// framing says who a run is drawn for, and what goes around it.
type framing struct {
	link   host.Link
	height int // of the screen

	forClass     bool // followers cannot press the teacher's keys, so none is named
	hasBadge     bool
	settingsOpen bool
	bare         bool // it has no footer, as on a slide
}

func (r *ownRun) draw(surface view.Surface, frame framing, boxes []lanes.Box) []lanes.Box {
	if r.guide.WordsOnly() {
		r.drawWordsOnly(surface, frame)
		return boxes
	}
	if frame.link.PictureOnly {
		screen := r.screen(frame)
		return screen.drawPicture(surface, boxes)
	}
	if isTooSmall(surface.Grid) && !frame.bare {
		r.drawSmall(surface, frame)
		return boxes
	}
	screen := r.screen(frame)
	if screen.guided {
		context := r.cardContext(surface, screen.view, frame)
		card := r.guide.Card(&context)
		screen.card = &card
	}
	return screen.draw(surface, boxes)
}

// screen gathers all that is to be drawn, except an activity's card.
func (r *ownRun) screen(frame framing) runScreen {
	run, v := r.control.Run(), r.view()
	screen := runScreen{
		framing: frame,
		view:    v,
		shared:  run.Settings(), // a change shows at once, even in the middle of a long frame
		guided:  r.guide.Active(),
		panel:   r.control.OpenPanel(v, r.panelScreen(frame.height)),
		sentence: panels.Sentence{
			Failed:      r.failure() != nil,
			UntilFrame:  r.control.UntilFrame(),
			LongBacklog: run.LongBacklog(),
			ViewSpeed:   run.Settings().ViewSpeed,
			Link:        frame.link,
		},
	}
	if r.status().LookingBack > 0 {
		screen.shared = v.Focus().Shared
	}
	if !r.control.Changed() {
		screen.sentence.Preset = r.control.Preset()
	}
	return screen
}

func (r *ownRun) panelScreen(height int) panels.Screen {
	return panels.Screen{Height: height, HasCard: r.guide.Active()}
}

func (r *ownRun) cardContext(surface view.Surface, v *view.View, frame framing) activity.Context {
	context := activity.Context{
		Width:    surface.Width - 2,
		Height:   surface.Height,
		Room:     surface.Height - rowsOfBars - leftForLanes,
		MostRows: surface.Height - rowsOfBars,
		Theme:    surface.Theme,
		Keys:     r.keymap,
		Lanes:    v.Lanes,
		Now:      r.control.Run().Now(),
		Changed:  r.control.Changed(),
		ForClass: frame.forClass,
	}
	r.guide.AddClassTo(&context)
	return context
}

// text returns the words that go with a picture alone.
func (r *ownRun) text(frame framing) host.RunText {
	screen := r.screen(frame)
	text := host.RunText{Title: panels.SceneName(screen.view.Scene)}
	if screen.guided {
		text = r.guide.Text(r.cardContext(noSurface, screen.view, frame))
	}
	if r.guide.WordsOnly() {
		text.WordsOnly = true
		return text
	}
	text.Rates = panels.Rates(screen.view, screen.shared)

	if !screen.guided {
		sentence, _ := screen.sentence.Text(screen.view, noSurface.Theme)
		text.Passages = []host.Passage{{Tone: host.PlainTone, Text: sentence}}
	} else if trouble := screen.troubleOverCard(); trouble != "" {
		text.Passages = append(text.Passages, host.Passage{Tone: host.AlarmTone, Text: trouble})
	}
	return text
}
