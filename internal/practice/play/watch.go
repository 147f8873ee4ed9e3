package play

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// watchEvery is how often the files are looked at. Asking the system to tell of changes
// would miss the editors that save a new file in the old one's place.
const watchEvery = 150 * time.Millisecond

var sourceExtensions = strings.Fields(`.py .js .cjs .mjs .ts .c .cc .cpp .cxx .h .hpp .go .rs .zig .odin
	.java .kt .cs .swift .rb .lua .pl .php .jl .hs .gd .nim .sh .jar`)

// filesOf returns the source files that a command names, and the program itself if it is given by a path.
// Other files are left out, since the command may write them, and would then start itself without end.
func filesOf(command []string) []string {
	var files []string
	if strings.ContainsAny(command[0], `/\`) {
		files = append(files, command[0], command[0]+".exe")
	}
	for _, argument := range command[1:] {
		wordsOfAScript := strings.FieldsFunc(argument, func(r rune) bool { return strings.ContainsRune(` ;&|"'`, r) })
		for _, word := range append(wordsOfAScript, argument) {
			if slices.Contains(sourceExtensions, strings.ToLower(filepath.Ext(word))) {
				files = append(files, word)
			}
		}
	}
	return files
}

// version tells one saving of a file from another. It is zero for a file that is not there.
type version struct {
	modified, size int64
}

func versionsOf(files []string) []version {
	versions := make([]version, len(files))
	for i, file := range files {
		if info, err := os.Stat(file); err == nil {
			versions[i] = version{modified: info.ModTime().UnixNano(), size: info.Size()}
		}
	}
	return versions
}

// watcher notices that files have been saved.
type watcher struct {
	files       []string
	ran, latest []version
}

func newWatcher(files []string) *watcher {
	versions := versionsOf(files)
	return &watcher{files: files, ran: versions, latest: versions}
}

// saved waits for a change to hold still, so that half a file is not run.
func (w *watcher) saved() bool {
	before := w.latest
	w.latest = versionsOf(w.files)
	if !slices.Equal(w.latest, before) || slices.Equal(w.latest, w.ran) {
		return false
	}
	w.ran = w.latest
	return true
}

// everyTick calls a function until ctx ends.
func everyTick(ctx context.Context, do func()) {
	ticker := time.NewTicker(watchEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			do()
		}
	}
}
