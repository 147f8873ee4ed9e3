package exercise

import (
	"embed"
	"fmt"
	"strings"

	"fixstep/internal/cells"
)

//go:embed kits/*/fixstep.* kits/*/loop.*
var kits embed.FS

// placeholder ends the comment line in a starter that the exercises' wording replaces.
const placeholder = " EXERCISES\n"

const wordingWidth = 110

func embedded(path string) string {
	text, err := kits.ReadFile(path)
	if err != nil {
		panic(err) // filesOf names only what is embedded
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n") // as Git on Windows may check it out
}

// withWording puts the exercises into a starter, as comments.
func withWording(starter string) string {
	var text strings.Builder
	for line := range strings.Lines(starter) {
		commentMark, isPlaceholder := strings.CutSuffix(line, placeholder)
		if !isPlaceholder {
			text.WriteString(line)
			continue
		}
		for _, row := range wordingRows() {
			text.WriteString(strings.TrimSpace(commentMark+" "+row) + "\n")
		}
	}
	return text.String()
}

func wordingRows() []string {
	rows := []string{"Each exercise keeps the ones before it."}
	for i, exercise := range All {
		rows = append(rows, "", fmt.Sprintf("%d. %s", i+1, exercise.Title))
		for _, row := range cells.Wrap(exercise.Task+" "+exercise.Detail, wordingWidth) {
			rows = append(rows, "   "+row)
		}
	}
	return rows
}
