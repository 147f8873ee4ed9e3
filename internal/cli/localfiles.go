package cli

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"fixstep/internal/cells"
	"fixstep/internal/cli/export"
	"fixstep/internal/files/content"
	"fixstep/internal/files/recording"
	"fixstep/internal/files/text"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
)

// localFiles is the user's own machine, as a host.Files. New files go in the current folder.
type localFiles struct{ library *content.Library }

// ReadLine reads on a goroutine of its own, since opening a pipe waits for a writer.
func (f localFiles) ReadLine(text string) <-chan host.Answer {
	answer := make(chan host.Answer, 1)
	go func() {
		line, err := host.ParseLine(text, host.Openers{
			Scene:   guarded(&sceneReads, f.library.Scene),
			Capture: guarded(&captureReads, f.library.Captures()),
		})
		answer <- host.Answer{Line: line, Err: err}
	}()
	return answer
}

// The files that are being read, by their paths.
var sceneReads, captureReads singleflight.Group

// guarded refuses to open a terminal, which would take the keys from the screen.
// And it joins a read of the same file that is still waiting, which would
// otherwise take a pipe's data from under it.
func guarded[T any](reads *singleflight.Group, open func(path string) (*T, error)) func(path string) (*T, error) {
	return func(path string) (*T, error) {
		if info, err := os.Stat(path); err == nil && info.Mode()&fs.ModeCharDevice != 0 {
			return nil, &text.Error{File: path, Problem: "this is a device, and not a file"}
		}
		result, err, _ := reads.Do(path, func() (any, error) { return open(path) })
		return result.(*T), err
	}
}

// SaveScreen writes on a goroutine of its own, so that a slow disk stops neither the run nor a class.
func (localFiles) SaveScreen(screen *cells.Grid, extension string) <-chan host.SavedScreen {
	saved := make(chan host.SavedScreen, 1)
	go func() {
		name, err := saveScreen(screen, extension)
		saved <- host.SavedScreen{Name: name, Err: err}
	}()
	return saved
}

// saving keeps two screens from choosing the same free name.
var saving sync.Mutex

func saveScreen(screen *cells.Grid, extension string) (string, error) {
	saving.Lock()
	defer saving.Unlock()
	name := freeName(extension)
	format, err := export.FormatOf(name)
	if err != nil {
		return "", err
	}
	return name, text.WriteFile(name, func(w io.Writer) error { return format.Still(w, screen) })
}

func (localFiles) Record(plan *setup.Setup) (host.Recording, error) {
	writer, err := recording.Create(freeName(".rec"), plan)
	if err != nil {
		return nil, err
	}
	return writer, writer.Err()
}

func freeName(extension string) string {
	stem := "fixstep-" + time.Now().Format("20060102-150405")
	name := stem + extension
	for n := 2; exists(name); n++ {
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
	return name
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
