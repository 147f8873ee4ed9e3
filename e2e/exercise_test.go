//go:build linux

package e2e

import (
	"os/exec"
	"strings"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/practice/exercise"
)

// printedCommands returns the shell's line that compiles a starter, if it needs that, and runs it without fixstep.
func printedCommands(rows []string) string {
	var commands []string
	for _, row := range rows {
		command, isCommand := strings.CutPrefix(row, "  ")
		if isCommand && !strings.HasPrefix(command, "fixstep judge") {
			commands = append(commands, strings.TrimPrefix(command, "fixstep play --exercise 1 -- "))
		}
	}
	return strings.Join(commands, "")
}

func TestThePrintedCommandsStartAStarterWhichAsksForFixstep(t *testing.T) {
	harness.Binary() // it cannot be built from another folder
	for _, language := range exercise.Names {
		t.Run(language, func(t *testing.T) {
			harness.NeedLanguage(t, exercise.Language(language))
			t.Chdir(t.TempDir())
			rows, _ := run(t, "exercise", language, "Jo's $work")
			program := inTerminal(t, exec.Command("sh", "-ec", printedCommands(rows)))
			sees(t, program, "This program needs fixstep to run it. Try: fixstep play -- ")
			if status := program.Finish(); status != 1 || strings.Contains(program.Screen(), "@fx") {
				t.Errorf("status %d:\n%s", status, program.Screen())
			}
		})
	}
}
