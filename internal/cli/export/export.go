package export

import (
	"context"
	"fmt"
	"io"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
	"fixstep/ui"
)

// The limits on an export.
const (
	MaxPictures = 20_000 // in a GIF or a cast
	MaxDuration = time.Hour
)

// Format is a kind of file. It has a still picture or an animation.
type Format struct {
	still   func(io.Writer, *cells.Grid) error
	animate func(w io.Writer, width, height int, rate float64) animation
}

type animation interface {
	add(g *cells.Grid, at time.Duration) error
	finish(at time.Duration) error
}

var formats = map[string]Format{
	".png":  {still: writePNG},
	".svg":  {still: writeSVG},
	".gif":  {animate: newGIF},
	".cast": {animate: newCast},
}

// FormatOf chooses a format by a file's extension.
func FormatOf(path string) (Format, error) {
	format, known := formats[strings.ToLower(filepath.Ext(path))]
	if !known {
		return format, words.Unknown("kind of file", filepath.Ext(path), slices.Sorted(maps.Keys(formats)))
	}
	return format, nil
}

// Check refuses an export that is past the limits, before any work is done.
func (f Format) Check(duration time.Duration, rate float64) error {
	pictures := math.Floor(duration.Seconds()*rate + 1e-6) // rounding must not lose the last one
	switch {
	case duration > MaxDuration:
		return fmt.Errorf("found %v; allowed in an export: up to %v", duration, MaxDuration)
	case f.animate != nil && pictures > MaxPictures:
		return fmt.Errorf("%v at %.4g Hz makes %.0f pictures; allowed: up to %d", duration, rate, pictures, MaxPictures)
	case f.animate != nil && pictures < 1:
		return fmt.Errorf("%v at %.4g Hz has no refresh in it", duration, rate)
	}
	return nil
}

// Still writes one screen.
func (f Format) Still(w io.Writer, g *cells.Grid) error { return f.still(w, g) }

// Job is an export to be made.
type Job struct {
	Session       *ui.Session
	Width, Height int
	Duration      time.Duration
	Bare          bool // without the footer and the status
	Progress      func(share float64)
}

// Write plays a session to the job's duration, and writes the same cells that a terminal would get.
func (f Format) Write(ctx context.Context, w io.Writer, job Job) error {
	var grid cells.Grid
	draw := func() {
		grid.Resize(job.Width, job.Height)
		link := host.Link{Mode: cells.TrueColor}
		if job.Bare {
			job.Session.DrawBare(&grid, link)
			return
		}
		job.Session.Draw(&grid, link)
	}
	run := job.Session.Run()
	var film animation
	if f.animate != nil {
		film = f.animate(w, job.Width, job.Height, run.RefreshRate())
	}
	pictures := 0
	for at := run.NextRefresh(0); at <= job.Duration; at = run.NextRefresh(at) {
		if err := seek(ctx, job.Session, at); err != nil {
			return err
		}
		job.Progress(at.Seconds() / job.Duration.Seconds())
		if film == nil {
			continue
		}
		pictures++
		if pictures > MaxPictures { // Check knows only the first rate, which a schedule may raise
			return fmt.Errorf("the run makes more than %d pictures, which is the limit", MaxPictures)
		}
		draw()
		if err := film.add(&grid, at); err != nil {
			return err
		}
	}
	if err := seek(ctx, job.Session, job.Duration); err != nil {
		return err
	}
	if film != nil {
		return film.finish(job.Duration)
	}
	draw()
	return f.still(w, &grid)
}

// seek plays a session up to a time. If it is interrupted, it returns the cause.
func seek(ctx context.Context, session *ui.Session, to time.Duration) error {
	session.Seek(to, func() bool { return ctx.Err() == nil })
	return context.Cause(ctx)
}
