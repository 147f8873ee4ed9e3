package main

import (
	"bytes"
	"encoding/csv"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fixstep/internal/cli/export"
	"fixstep/internal/harness"
	"fixstep/internal/practice/exercise"
	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/keys"
)

var update = flag.Bool("update", false, "rewrite the tables in docs/ from the code")

func TestMain(m *testing.M) {
	defer harness.Clean()
	m.Run()
}

func heading(columns ...string) string {
	return "| " + strings.Join(columns, " | ") + " |\n|" + strings.Repeat("---|", len(columns)) + "\n"
}

var scopeNotes = map[setup.Scope]string{
	setup.Drawing: " *Drawing.*", setup.WholeRun: " *All lanes.*", setup.Viewer: " *All lanes; stays.*",
}

// keyRows has a row for each context, in the order in which the keymap first names it.
func keyRows() string {
	var contexts []keys.Context
	listed := map[keys.Context][]string{}
	for _, binding := range keymap {
		if listed[binding.Context] == nil {
			contexts = append(contexts, binding.Context)
		}
		listed[binding.Context] = append(listed[binding.Context], "`"+binding.Label()+"` "+binding.Help)
	}
	var rows strings.Builder
	for _, context := range contexts {
		fmt.Fprintf(&rows, "| %s | %s |\n", context, strings.Join(listed[context], "<br>"))
	}
	return rows.String()
}

func tables() map[string]string {
	text := map[string]string{
		"keys":     heading("When", "Keys") + keyRows(),
		"settings": heading("Setting", "Default", "Allowed", "Meaning"),
		"actions":  heading("Action", "Meaning"),
		"columns":  heading("Column", "Meaning"),
		"figures":  heading("Column", "Meaning"),
		"scenes":   heading("Scene", "What it shows"),
		"presets":  heading("Preset", "What it shows"),
		"lessons":  heading("Lesson", "Pages", "Idea"),

		"exercises": heading("Exercise", "Task", "Details"),
	}
	row := func(table, name string, rest ...string) {
		text[table] += "| `" + name + "` | " + strings.Join(rest, " | ") + " |\n"
	}
	for _, setting := range setup.Table {
		meaning := setting.Meaning + scopeNotes[setting.Scope]
		row("settings", string(setting.Name), setting.Default, setting.Allowed, meaning)
	}
	for _, action := range setup.Actions {
		row("actions", strings.TrimSuffix(string(action.Verb)+"="+action.Takes, "="), action.Meaning)
	}
	for _, column := range export.Columns {
		row("columns", column.Name, column.Meaning)
	}
	for _, figure := range meter.Table {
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
	for i, each := range exercise.All {
		text["exercises"] += fmt.Sprintf("| %d. %s | %s | %s |\n", i+1, each.Title, each.Task, each.Detail)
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
			harness.OK(t, os.WriteFile(path, []byte(want), 0o600))
		} else if have != want {
			t.Errorf("%s is out of date; run: go test . -update", path)
		}
	}
	for name := range unused {
		t.Errorf("no page has the table of %s", name)
	}
}

// anchors gives the name by which a link reaches each heading of a page.
func anchors(page string) []string {
	var names []string
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, match := range regexp.MustCompile(`(?m)^#+ (.+)$`).FindAllStringSubmatch(page, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(match[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	localLink := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	for _, path := range append(harness.Must(filepath.Glob("docs/*.md")), "README.md", "CHANGELOG.md") {
		for _, link := range localLink.FindAllStringSubmatch(string(harness.Must(os.ReadFile(path))), -1) {
			target := path
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			page, err := os.ReadFile(target)
			if err != nil {
				t.Errorf("%s: %v", path, err)
			} else if link[2] != "" && !slices.Contains(anchors(string(page)), link[2]) {
				t.Errorf("%s: %s has no heading #%s", path, target, link[2])
			}
		}
	}
}

// Each row of the lab gives flags, and the last lane's value in a column of the summary.
func TestTheLabsAnswersAreRight(t *testing.T) {
	labRow := regexp.MustCompile("(?m)\\| `(--[^`]+)` \\| `(\\w+)` \\| ([\\d.]+) \\|$")
	rows := labRow.FindAllStringSubmatch(string(harness.Must(os.ReadFile("docs/teaching.md"))), -1)
	for _, row := range rows {
		flags, column := row[1], row[2]
		output := harness.Must(exec.Command(harness.Binary(), strings.Fields("trace --summary "+flags)...).Output())
		summary := harness.Must(csv.NewReader(bytes.NewReader(output)).ReadAll())
		if got := summary[len(summary)-1][slices.Index(summary[0], column)]; got != row[3] {
			t.Errorf("%s: %s is %s, not %s", flags, column, got, row[3])
		}
	}
	if len(rows) != 12 {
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
