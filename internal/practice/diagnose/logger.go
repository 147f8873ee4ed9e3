package diagnose

import (
	"embed"
	"maps"
	"slices"

	"fixstep/internal/words"
)

//go:embed loggers
var loggerFiles embed.FS

var loggers = map[string]string{
	"godot": "logger.gd", "unity": "FixstepLogger.cs", "pygame": "logger.py", "love": "logger.lua",
	"javascript": "logger.js", "c": "logger.c",
}

var otherNames = map[string]string{"love2d": "love", "python": "pygame", "js": "javascript", "c++": "c"}

// Engines lists those that have a logger.
func Engines() []string { return slices.Sorted(maps.Keys(loggers)) }

// Logger returns the lines to paste into a game, with a comment that says where they go.
func Logger(engine string) (string, error) {
	name := words.Key(engine)
	if usual, isOther := otherNames[name]; isOther {
		name = usual
	}
	file, isKnown := loggers[name]
	if !isKnown {
		return "", words.Unknown("engine", engine, Engines())
	}
	source, err := loggerFiles.ReadFile("loggers/" + file)
	return string(source), err
}
