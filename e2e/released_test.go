package e2e

import (
	"encoding/csv"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"fixstep/internal/harness"
)

// The files in testdata/released hold what scripts and programs may rely on.
// Add to them at a release. Change a line only to correct a wrong result.

func released(name string) []string {
	text := string(harness.Must(os.ReadFile("testdata/released/" + name)))
	return strings.Split(strings.TrimSpace(text), "\n")
}

func printed(arguments string) string {
	return string(harness.Must(exec.Command(harness.Binary(), strings.Fields(arguments)...).Output()))
}

func wantAllOf(t *testing.T, want, have []string) {
	t.Helper()
	for _, line := range want {
		if !slices.Contains(have, line) {
			t.Errorf("this was released, and is gone: %s", line)
		}
	}
}

var (
	commandInHelp = regexp.MustCompile(`(?m)^  ([a-z]+) +[A-Z]`)
	flagInHelp    = regexp.MustCompile(`(?m)^  (?:-\w, )?(--[\w-]+)`)
)

// publicNames returns a line for each command, flag, column and built-in name.
func publicNames() (names []string) {
	commands := []string{""}
	for _, match := range commandInHelp.FindAllStringSubmatch(printed("--help"), -1) {
		commands = append(commands, " "+match[1])
	}
	for _, command := range commands {
		help := printed(command + " --help")
		if strings.Contains(help, "--help-all") {
			help = printed(command + " --help-all")
		}
		for _, match := range flagInHelp.FindAllStringSubmatch(help, -1) {
			names = append(names, "fixstep"+command+" "+match[1])
		}
	}
	for _, kind := range []string{"scenes", "presets", "lessons", "settings"} {
		for i, row := range slices.Collect(strings.Lines(printed("list " + kind))) {
			name, _, _ := strings.Cut(row, "\t")
			names = append(names, kind+": "+name)
			if kind == "presets" && i < 9 {
				names = append(names, fmt.Sprintf("preset %d: %s", i+1, name))
			}
		}
	}
	for _, command := range []string{"trace", "trace --summary"} {
		header, _, _ := strings.Cut(printed(command+" --duration 0"), "\n")
		for i, column := range strings.Split(header, ",") {
			names = append(names, fmt.Sprintf("%s, column %d: %s", command, i+1, column))
		}
	}
	return names
}

func TestReleasedNamesStay(t *testing.T) { wantAllOf(t, released("names.txt"), publicNames()) }

// publicAPI returns a line for each export of a package, with its type.
func publicAPI(path string) (lines []string) {
	pkg := harness.Must(importer.ForCompiler(token.NewFileSet(), "source", nil).Import(path))
	add := func(owner string, object types.Object) {
		if object.Exported() {
			lines = append(lines, owner+"."+object.Name()+" "+typeText(object))
		}
	}
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		add(pkg.Name(), object)
		if _, isType := object.(*types.TypeName); !isType || !object.Exported() {
			continue
		}
		for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
			add(pkg.Name()+"."+name, method.Obj())
		}
		if fields, isStruct := object.Type().Underlying().(*types.Struct); isStruct {
			for field := range fields.Fields() {
				add(pkg.Name()+"."+name, field)
			}
		}
	}
	return lines
}

// parameterName matches what a caller cannot depend on.
var parameterName = regexp.MustCompile(`(\(|, )\w+ `)

func typeText(object types.Object) string {
	text := types.TypeString(object.Type(), (*types.Package).Name)
	if constant, isConstant := object.(*types.Const); isConstant {
		text += " = " + constant.Val().String()
	}
	return parameterName.ReplaceAllString(text, "$1")
}

func TestReleasedExportsStay(t *testing.T) {
	wantAllOf(t, released("exports.txt"), slices.Concat(publicAPI("fixstep/loop"), publicAPI("fixstep/world")))
}

// Each row of summaries.csv has a run's flags, and then one of its lanes as trace --summary gives it.
func TestEachSceneAndPresetKeepsItsSummary(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors round differently, and a pile soon shows it")
	}
	rows := harness.Must(csv.NewReader(strings.NewReader(strings.Join(released("summaries.csv"), "\n"))).ReadAll())
	columns, summaries := rows[0][1:], map[string][][]string{}
	for _, row := range rows[1:] {
		flags, want := row[0], row[1:]
		if summaries[flags] == nil {
			summary := printed("trace --summary --duration 4 " + flags)
			summaries[flags] = harness.Must(csv.NewReader(strings.NewReader(summary)).ReadAll())
		}
		summaries[flags] = summaries[flags][1:] // past the header, or the lane before
		for i, column := range columns {
			if got := summaries[flags][0][i]; got != want[i] {
				t.Errorf("%s, lane %s: %s is %q, and was released as %q", flags, want[0], column, got, want[i])
			}
		}
	}
}
