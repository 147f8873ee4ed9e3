package main

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"fixstep/internal/harness"
)

// layers lists our packages. One may import only those in later rows.
var layers = [][]string{
	{"fixstep"},
	{"cli"},
	{"class", "export", "recording", "play"},
	{"ssh", "web"},
	{"access"},
	{"marks"},
	{"roster"},
	{"term"},
	{"judge"},
	{"program"},
	{"ui"},
	{"control", "menu", "activity"},
	{"panels"},
	{"lanes"},
	{"view"},
	{"host"},
	{"content", "exercise"},
	{"capture", "toml"},
	{"lab", "text"},
	{"timing", "meter", "protocol"},
	{"setup"},
	{"loop", "world", "cells", "keys", "words"},
}

func layerOf(importPath string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, path.Base(importPath)) })
}

func isOurs(importPath string) bool {
	return importPath == "fixstep" || strings.HasPrefix(importPath, "fixstep/")
}

// imports returns what each of the product's packages imports.
var imports = sync.OnceValue(func() map[string][]string {
	list := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".")
	all := map[string][]string{}
	for line := range strings.Lines(string(harness.Must(list.Output()))) {
		if paths := strings.Fields(line); isOurs(paths[0]) {
			all[paths[0]] = paths[1:]
		}
	}
	return all
})

func TestImportsRunOneWay(t *testing.T) {
	for importer, paths := range imports() {
		for _, imported := range paths {
			if isOurs(imported) && layerOf(imported) <= layerOf(importer) {
				t.Errorf("%s imports %s", importer, imported)
			}
		}
	}
	if named := len(slices.Concat(layers...)); len(imports()) != named {
		t.Errorf("the product has %d packages, and the layers name %d", len(imports()), named)
	}
}

func TestLoopNeedsOnlyTheStandardLibrary(t *testing.T) {
	for _, imported := range imports()["fixstep/loop"] {
		if host, _, _ := strings.Cut(imported, "/"); strings.Contains(host, ".") || isOurs(imported) {
			t.Errorf("loop imports %s", imported)
		}
	}
}

func TestEachLargeLibraryHasOneImporter(t *testing.T) {
	owners := map[string]string{
		"github.com/jakecoffman/cp/":    "fixstep/world",
		"github.com/gdamore/tcell/":     "fixstep/internal/term",
		"github.com/pelletier/go-toml/": "fixstep/internal/files/toml",
	}
	for importer, paths := range imports() {
		for library, owner := range owners {
			isOfLibrary := func(imported string) bool { return strings.HasPrefix(imported, library) }
			if importer != owner && slices.ContainsFunc(paths, isOfLibrary) {
				t.Errorf("%s imports %s, which is for %s alone", importer, library, owner)
			}
		}
	}
}

// isPure reports whether a package must do no I/O and read no clock.
func isPure(importPath string) bool {
	core := []string{"lab", "timing", "meter", "setup", "host"}
	return strings.HasPrefix(importPath, "fixstep/ui") || slices.Contains(core, path.Base(importPath))
}

func TestTheCoreAndTheScreenDoNoIO(t *testing.T) {
	doIO := []string{"os", "net", "io", "log", "os/exec", "crypto/rand", "fixstep/internal/files/text"}
	for importer, paths := range imports() {
		for _, imported := range paths {
			if isPure(importer) && slices.Contains(doIO, imported) {
				t.Errorf("%s imports %s", importer, imported)
			}
		}
	}
}
