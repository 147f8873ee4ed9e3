package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"fixstep/internal/harness"
)

// inspectCode shows every node of every Go file to a rule, which returns what is wrong with it, if anything.
func inspectCode(t *testing.T, rule func(path string, node ast.Node) (problem string)) {
	t.Helper()
	files := token.NewFileSet()
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		for node := range ast.Preorder(harness.Must(parser.ParseFile(files, path, nil, 0))) {
			if problem := rule(filepath.ToSlash(path), node); problem != "" {
				t.Errorf("%v: %s", files.Position(node.Pos()), problem)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestALineDoesOneThing(t *testing.T) {
	inspectCode(t, func(_ string, node ast.Node) string {
		var header ast.Stmt
		switch statement := node.(type) {
		case *ast.IfStmt:
			header = statement.Init
		case *ast.SwitchStmt:
			header = statement.Init
		case *ast.AssignStmt:
			if len(statement.Rhs) > 2 {
				return "three or more assignments in one statement"
			}
		}
		assignment, assigns := header.(*ast.AssignStmt)
		declares := assigns && assignment.Tok == token.DEFINE
		if header != nil && !declares {
			return "a header may declare a variable, but may not change anything"
		}
		return ""
	})
}

func TestTheCoreAndTheScreenReadNoClock(t *testing.T) {
	readsClock := map[string]bool{"Now": true, "Since": true, "Until": true, "After": true, "Sleep": true}
	inspectCode(t, func(path string, node ast.Node) string {
		selector, isSelector := node.(*ast.SelectorExpr)
		isTest := strings.HasSuffix(path, "_test.go")
		if !isSelector || isTest || !isPure("fixstep/"+filepath.ToSlash(filepath.Dir(path))) {
			return ""
		}
		if name, isName := selector.X.(*ast.Ident); isName && name.Name == "time" && readsClock[selector.Sel.Name] {
			return "this reads the clock"
		}
		return ""
	})
}

func TestOneFileKnowsTheUnstableTOMLParser(t *testing.T) {
	inspectCode(t, func(path string, node ast.Node) string {
		imported, isImport := node.(*ast.ImportSpec)
		if isImport && strings.HasSuffix(imported.Path.Value, `/unstable"`) && path != "internal/tomlfile/parse.go" {
			return "go-toml may change this package in any release, so keep it to one file"
		}
		return ""
	})
}
