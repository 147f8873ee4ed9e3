package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"fixstep/internal/harness"
)

// layers lists our packages. One may import only those in later rows.
var layers = [][]string{
	{"fixstep"}, {"cli"}, {"classroom", "export", "doctor"}, {"term"}, {"ui"}, {"host"}, {"content"},
	{"capture", "tomlfile"}, {"lab", "textfile"}, {"loop", "world", "cells", "keys", "words", "decimal"},
}

func layerOf(path string) int {
	name := path[strings.LastIndexByte(path, '/')+1:]
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, name) })
}

func TestImportsRunOneWay(t *testing.T) {
	onlyImporter := map[string]string{"github.com/jakecoffman/cp/": "fixstep/world", "github.com/gdamore/tcell/": "fixstep/internal/term"}
	listing := harness.Must(exec.Command("go", "list", "-deps", "-f", "{{.ImportPath}} {{join .Imports \" \"}}", ".").Output())
	checked := 0
	for line := range strings.Lines(string(listing)) {
		importer, imports := strings.Fields(line)[0], strings.Fields(line)[1:]
		if !strings.HasPrefix(importer, "fixstep") {
			continue
		}
		checked++
		for _, path := range imports {
			ours, standard := strings.HasPrefix(path, "fixstep/"), !strings.Contains(strings.Split(path, "/")[0], ".")
			doesIO := slices.Contains([]string{"os", "net", "io", "log", "os/exec", "crypto/rand"}, path)
			pure := importer == "fixstep/ui" || importer == "fixstep/internal/lab"
			if ours && layerOf(path) <= layerOf(importer) || importer == "fixstep/loop" && !standard || pure && doesIO {
				t.Errorf("%s imports %s", importer, path)
			}
			for library, only := range onlyImporter {
				if strings.HasPrefix(path, library) && importer != only {
					t.Errorf("%s imports %s, which is for %s alone", importer, path, only)
				}
			}
		}
	}
	if want := len(slices.Concat(layers...)); checked != want {
		t.Errorf("the product has %d packages, and the layers name %d", checked, want)
	}
}
