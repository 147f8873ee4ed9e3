package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"fixstep/internal/export"
	"fixstep/internal/harness"
	"fixstep/internal/keys"
	"fixstep/internal/lab"
)

var update = flag.Bool("update", false, "rewrite the tables in docs/ from the code")

func TestMain(m *testing.M) {
	defer harness.Clean()
	m.Run()
}

func tables() map[string]string {
	text := map[string]string{
		"keys": "| Key | What it does | When |\n|---|---|---|\n", "settings": "| Setting | Default | Allowed | Meaning |\n|---|---|---|---|\n",
		"actions": "| Action | Meaning |\n|---|---|\n", "columns": "| Column | Meaning |\n|---|---|\n", "figures": "| Column | Meaning |\n|---|---|\n",
		"scenes": "| Scene | What it shows |\n|---|---|\n", "presets": "| Preset | What it shows |\n|---|---|\n", "lessons": "| Lesson | Pages | Idea |\n|---|---|---|\n",
	}
	row := func(table, name string, rest ...string) {
		text[table] += "| `" + name + "` | " + strings.Join(rest, " | ") + " |\n"
	}
	for _, binding := range keymap {
		row("keys", binding.Label(), binding.Help, string(binding.Context))
	}
	for _, setting := range lab.Table {
		row("settings", string(setting.Name), setting.Default, setting.Allowed, setting.Meaning+map[lab.Scope]string{
			lab.Drawing: " *Drawing.*", lab.WholeRun: " *All lanes.*", lab.Viewer: " *All lanes; stays.*",
		}[setting.Scope])
	}
	for _, action := range lab.Actions {
		row("actions", strings.TrimSuffix(string(action.Verb)+"="+action.Takes, "="), action.Meaning)
	}
	for _, column := range export.Columns {
		row("columns", column.Name, column.Meaning)
	}
	for _, figure := range lab.FigureTable {
		row("figures", figure.Column, figure.Meaning)
	}
	for _, scene := range harness.Library().Scenes {
		row("scenes", scene.Name, scene.About)
	}
	for _, preset := range harness.Library().Presets {
		row("presets", preset.Name, preset.About)
	}
	for _, lesson := range harness.Library().Lessons {
		row("lessons", lesson.Name, fmt.Sprint(len(lesson.Pages)), lesson.About)
	}
	return text
}

func TestTheTablesInTheDocsAreCurrent(t *testing.T) {
	marked, unused := regexp.MustCompile(`(?s)<!-- table: (\w+) -->\n.*?<!-- end -->`), tables()
	for _, path := range harness.Must(filepath.Glob("docs/*.md")) {
		have := string(harness.Must(os.ReadFile(path)))
		want := marked.ReplaceAllStringFunc(have, func(block string) string {
			name := marked.FindStringSubmatch(block)[1]
			defer delete(unused, name)
			return "<!-- table: " + name + " -->\n" + unused[name] + "<!-- end -->"
		})
		if *update {
			harness.Must(0, os.WriteFile(path, []byte(want), 0o600))
		} else if have != want {
			t.Errorf("%s is out of date; run: go test . -update", path)
		}
	}
	for name := range unused {
		t.Errorf("no page has the table of %s", name)
	}
}

// Each row of the lab gives flags, and the last lane's value in a column of the summary.
func TestTheLabsAnswersAreRight(t *testing.T) {
	rows := regexp.MustCompile("(?m)\\| `(--[^`]+)` \\| `(\\w+)` \\| ([\\d.]+) \\|$").FindAllStringSubmatch(string(harness.Must(os.ReadFile("docs/teaching.md"))), -1)
	for _, row := range rows {
		summary := strings.Split(strings.TrimSpace(string(harness.Must(exec.Command(harness.Binary(), strings.Fields("trace --summary "+row[1])...).Output()))), "\n")
		if got := strings.Split(summary[len(summary)-1], ",")[2+harness.Must(lab.ParseFigure(row[2]))]; got != row[3] {
			t.Errorf("%s: %s is %s, not %s", row[1], row[2], got, row[3])
		}
	}
	if len(rows) != 10 {
		t.Errorf("found %d exercises", len(rows))
	}
}

func TestEveryLineOfHelpFitsItsColumn(t *testing.T) {
	for _, binding := range keymap {
		if len(binding.Help) > 28 && binding.Context != keys.Always {
			t.Errorf("%q is too long", binding.Help)
		}
	}
}
