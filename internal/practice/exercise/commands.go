package exercise

import (
	"path/filepath"
	"regexp"
	"strings"
)

// Commands is what a student types to try a starter.
type Commands struct {
	Compile string // empty if the language needs none
	Run     string // what follows -- in play and judge
}

// CommandsFor gives the commands for the starter in a folder, on a system named as runtime.GOOS names it.
func CommandsFor(language Language, dir, system string) Commands {
	source := shellPath(dir, filesOf[language].starterName, system)
	windows := system == "windows"
	switch {
	case language == Python && windows:
		return Commands{Run: "py " + source}
	case language == Python:
		return Commands{Run: "python3 " + source}
	case language == JavaScript:
		return Commands{Run: "node " + source}
	case windows:
		compiler := map[Language]string{C: "gcc", CPP: "g++"}[language]
		program := shellPath(dir, "loop.exe", system)
		return Commands{Compile: compiler + " -o " + program + " " + source, Run: runnable(program, `\`)}
	}
	compiler := map[Language]string{C: "cc", CPP: "c++"}[language]
	program := shellPath(dir, "loop", system)
	return Commands{Compile: compiler + " -o " + program + " " + source + " -lm", Run: runnable(program, "/")}
}

// runnable keeps a bare name from being looked up on PATH.
func runnable(program, separator string) string {
	if strings.Contains(program, separator) {
		return program
	}
	return "." + separator + program
}

var needsNoQuotes = regexp.MustCompile(`^[\pL\pN_./:+-]+$`)

// shellPath writes a file's path as one word of the system's shell.
func shellPath(dir, name, system string) string {
	path := filepath.ToSlash(filepath.Join(dir, name))
	if strings.HasPrefix(path, "-") {
		path = "./" + path // or it would be read as a flag
	}
	plain := needsNoQuotes.MatchString(path)
	switch {
	case system == "windows" && plain:
		return strings.ReplaceAll(path, "/", `\`)
	case system == "windows":
		return `"` + strings.ReplaceAll(path, "/", `\`) + `"`
	case plain:
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
