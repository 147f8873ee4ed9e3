package export

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
	"fixstep/ui"
)

func TestMain(m *testing.M) {
	defer harness.Clean()
	m.Run()
}

func newJob(run string, duration time.Duration) Job {
	session := harness.Must(ui.New(harness.Config(run)))
	return Job{Session: session, Width: 80, Height: 24, Duration: duration, Progress: func(float64) {}}
}

// exported returns a file, and the screen at its end.
func exported(t *testing.T, extension, run string, duration time.Duration) (*bytes.Buffer, *cells.Grid) {
	t.Helper()
	var file bytes.Buffer
	job := newJob(run, duration)
	format := harness.Must(FormatOf(extension))
	harness.OK(t, format.Write(t.Context(), &file, job))
	var grid cells.Grid
	grid.Resize(job.Width, job.Height)
	job.Session.Draw(&grid, host.Link{})
	return &file, &grid
}

// textGrid returns one row of white text on black.
func textGrid(width int, text string) *cells.Grid {
	style := cells.Style{Ink: 0xffffff}
	var grid cells.Grid
	grid.Resize(width, 1)
	grid.Fill(grid.Bounds(), style)
	grid.Text(grid.Bounds(), text, style)
	return &grid
}

func TestAnUnknownKindOfFileIsRefused(t *testing.T) {
	for _, path := range []string{"slide.jpg", "slide", "slide.png/"} {
		if _, err := FormatOf(path); err == nil || !strings.Contains(err.Error(), ".svg") {
			t.Errorf("%s: the error is %v", path, err)
		}
	}
}

func TestCheckHoldsTheLimits(t *testing.T) {
	for _, c := range []struct {
		extension string
		duration  time.Duration
		rate      float64
		problem   string
	}{
		{".png", time.Hour, 1000, ""},
		{".svg", 0, 60, ""},
		{".png", time.Hour + 1, 1, "up to 1h"},
		{".gif", time.Hour + 1, 1, "up to 1h"},
		{".gif", 20 * time.Second, 1000, ""},
		{".gif", 20001 * time.Millisecond, 1000, "20001 pictures"},
		{".cast", 20001 * time.Millisecond, 1000, "20001 pictures"},
		{".gif", time.Second / 60, 60, ""},
		{".gif", 16 * time.Millisecond, 60, "no refresh"},
	} {
		err := formats[c.extension].Check(c.duration, c.rate)
		if (err == nil) != (c.problem == "") || (err != nil && !strings.Contains(err.Error(), c.problem)) {
			t.Errorf("%+v: the error is %v", c, err)
		}
	}
}

// pictureCounter is an animation that keeps nothing.
type pictureCounter struct{ pictures int }

func (c *pictureCounter) add(*cells.Grid, time.Duration) error {
	c.pictures++
	return nil
}

func (*pictureCounter) finish(time.Duration) error { return nil }

func TestWriteStopsAtTheLimitOnPictures(t *testing.T) {
	var counter pictureCounter
	format := Format{animate: func(io.Writer, int, int, float64) animation { return &counter }}
	job := newJob("display=1000", 21*time.Second)
	job.Width, job.Height = 10, 2 // too small for a picture, and so quick to draw
	if err := format.Write(t.Context(), io.Discard, job); err == nil || counter.pictures != 20_000 {
		t.Errorf("after %d pictures, the error is %v", counter.pictures, err)
	}
}

func TestAnInterruptionStopsTheExportAtOnce(t *testing.T) {
	for _, duration := range []time.Duration{0, time.Second} {
		ctx, interrupt := context.WithCancel(t.Context())
		interrupt()
		var file bytes.Buffer
		job := newJob("", duration)
		job.Progress = func(share float64) { t.Fatalf("it went on to %g", share) }
		if err := formats[".svg"].Write(ctx, &file, job); !errors.Is(err, context.Canceled) || file.Len() > 0 {
			t.Errorf("it wrote %d bytes, and the error is %v", file.Len(), err)
		}
	}
}

func TestAnInterruptionDoesNotWaitForALongFrame(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	session := newJob("display=1 physics=1000 max-frame=off", 0).Session
	err := seek(ctx, session, 5*time.Second)
	if next := session.Run().Next(); err == nil || next > 2*time.Second {
		t.Errorf("it played on to %v, and the error is %v", next, err)
	}
}

var errFull = errors.New("the disk is full")

// faultyWriter fails in one write, counted from 1.
type faultyWriter struct{ writes, failing int }

func (w *faultyWriter) Write(p []byte) (int, error) {
	w.writes++
	if w.writes == w.failing {
		return 0, errFull
	}
	return len(p), nil
}

func TestNoFailedWriteGoesUnreported(t *testing.T) {
	const duration = 70 * time.Millisecond // two pictures
	for extension, format := range formats {
		var sound faultyWriter
		harness.OK(t, format.Write(t.Context(), &sound, newJob("", duration)))
		for _, failing := range []int{1, min(2, sound.writes), sound.writes} {
			err := format.Write(t.Context(), &faultyWriter{failing: failing}, newJob("", duration))
			if !errors.Is(err, errFull) {
				t.Errorf("%s, write %d: the error is %v", extension, failing, err)
			}
		}
	}
}
