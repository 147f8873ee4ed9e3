package web

import (
	"encoding/json"
	"reflect"
	"sync/atomic"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/class/access"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// window is the view that a page last asked for.
type window struct {
	view    atomic.Pointer[view]
	changed chan struct{}
}

func newWindow() *window { return &window{changed: make(chan struct{}, 1)} }

func (w *window) set(asked view) {
	asked.Columns = min(max(asked.Columns, minColumns), access.MaxWidth)
	asked.Rows = min(max(asked.Rows, minRows), access.MaxHeight)
	w.view.Store(&asked)
	term.Nudge(w.changed)
}

// display fits a student's screen to a page. It is the driver's App, and its Encoder.
type display struct {
	term.App
	seat        access.Seat
	window      *window
	view        *view // as last taken from the window
	encodedView *view
	encoder     encoder
	changes     uint64 // of the view and the text, for Version

	text        *host.Text
	textIsNew   bool // it has yet to be sent
	textAt      time.Time
	textVersion uint64 // the App's, at that time
}

func (d *display) size() (width, height int) { return d.view.Columns, d.view.Rows }

func (d *display) Version() uint64 { return d.App.Version() + d.changes }

func (d *display) Handle(event keys.Event) host.Request {
	if event.Key != "" {
		d.textAt = time.Time{}
	}
	return d.App.Handle(event)
}

// Advance lets the run of a hidden page rest. The run takes that for a suspension, and does not catch up.
func (d *display) Advance(elapsed time.Duration, more func() bool) time.Duration {
	d.takeView()
	if d.view.Hidden {
		return setup.Forever
	}
	wait := d.App.Advance(elapsed, more)
	if isUpToDate := d.updateText(); !isUpToDate {
		return min(wait, textInterval)
	}
	return wait
}

func (d *display) takeView() {
	latest := d.window.view.Load()
	if latest == d.view {
		return
	}
	// The theme can also be chosen in a menu, so only a new wish counts.
	if d.view == nil || latest.Light != d.view.Light {
		d.seat.UseLightTheme(latest.Light)
	}
	d.view = latest
	d.changes++
}

// updateText looks at the screen's words, unless it did a moment ago. They change far less often than the picture.
func (d *display) updateText() (isUpToDate bool) {
	version := d.App.Version()
	if d.text != nil && version == d.textVersion {
		return true
	}
	if time.Since(d.textAt) < textInterval {
		return false
	}
	d.textAt = time.Now()
	d.textVersion = version
	if text := d.seat.Text(); !reflect.DeepEqual(&text, d.text) {
		d.text = &text
		d.textIsNew = true
		d.changes++
	}
	return true
}

func (d *display) Draw(grid *cells.Grid, link host.Link) {
	if !d.view.Hidden {
		link.PictureOnly = d.view.PictureOnly
		d.App.Draw(grid, link)
	}
}

func (d *display) Encode(grid *cells.Grid) []byte {
	if d.view.Hidden {
		return nil
	}
	d.encodedView = d.view
	return d.encoder.encode(grid, d.takeNewText())
}

func (d *display) EncodePatch(patch *cells.Patch) (frame []byte, ok bool) {
	if d.view != d.encodedView || !d.encoder.hasGrid() {
		return nil, false
	}
	return d.encoder.encodePatch(patch, d.takeNewText()), true
}

// takeNewText returns nil if the page has the text already.
func (d *display) takeNewText() []byte {
	if !d.textIsNew {
		return nil
	}
	d.textIsNew = false
	encoded, _ := json.Marshal(d.text) // it holds nothing that JSON cannot
	return encoded
}

func (d *display) Forget() { d.encoder.forget() }
