package content

import (
	"os"
	"path/filepath"
	"strings"

	"fixstep/internal/words"
)

// nameFromPath returns the name that a file is offered by: "lessons/03-delta-time.toml" is "delta-time".
func nameFromPath(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	prefix, rest, hasDash := strings.Cut(name, "-")
	isTwoDigits := len(prefix) == 2 && strings.Trim(prefix, "0123456789") == ""
	if hasDash && isTwoDigits {
		name = rest
	}
	return words.Key(words.Plain(name))
}

// beside resolves a path that is written inside a file, perhaps on another system.
func beside(file, path string) string {
	if file == "" || filepath.IsAbs(path) {
		return path
	}
	withSlashes := strings.ReplaceAll(path, `\`, "/")
	return filepath.Join(filepath.Dir(file), filepath.FromSlash(withSlashes))
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
