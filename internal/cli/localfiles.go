package cli

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/content"
	"fixstep/internal/export"
	"fixstep/internal/host"
	"fixstep/internal/recording"
	"fixstep/internal/setup"
	"fixstep/internal/textfile"
)

// localFiles is the user's own machine, as a host.Files. New files go in the current folder.
type localFiles struct{ library *content.Library }

// ReadLine reads on a goroutine of its own, since opening a pipe waits for a writer.
func (f localFiles) ReadLine(text string) <-chan host.Answer {
	answer := make(chan host.Answer, 1)
	go func() {
		line, err := host.ParseLine(text, host.Openers{
			Scene:   unlessDevice(f.library.Scene),
			Capture: unlessDevice(f.library.Captures()),
		})
		answer <- host.Answer{Line: line, Err: err}
	}()
	return answer
}

// unlessDevice refuses to open a terminal, which would take the keys from the screen.
func unlessDevice[T any](open func(path string) (*T, error)) func(path string) (*T, error) {
	return func(path string) (*T, error) {
		if info, err := os.Stat(path); err == nil && info.Mode()&fs.ModeCharDevice != 0 {
			return nil, &textfile.Error{File: path, Problem: "this is a device, and not a file"}
		}
		return open(path)
	}
}

func (localFiles) SaveScreen(screen *cells.Grid, extension string) (string, error) {
	name := freeName(extension)
	format, err := export.FormatOf(name)
	if err != nil {
		return "", err
	}
	return name, export.WriteFile(name, func(w io.Writer) error { return format.Still(w, screen) })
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
