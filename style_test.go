package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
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

func TestTheCoreAndTheScreenReadNoClockAndStartNoGoroutine(t *testing.T) {
	readsClock := strings.Fields("Now Since Until After AfterFunc Sleep NewTimer NewTicker Tick")
	inspectCode(t, func(path string, node ast.Node) string {
		if strings.HasSuffix(path, "_test.go") || !isPure("fixstep/"+filepath.ToSlash(filepath.Dir(path))) {
			return ""
		}
		switch node := node.(type) {
		case *ast.GoStmt:
			return "this starts a goroutine"
		case *ast.SelectorExpr:
			name, isName := node.X.(*ast.Ident)
			if isName && name.Name == "time" && slices.Contains(readsClock, node.Sel.Name) {
				return "this reads the clock"
			}
		}
		return ""
	})
}

func TestOneFileKnowsTheUnstableTOMLParser(t *testing.T) {
	inspectCode(t, func(path string, node ast.Node) string {
		imported, isImport := node.(*ast.ImportSpec)
		if isImport && strings.HasSuffix(imported.Path.Value, `/unstable"`) && path != "internal/files/toml/parse.go" {
			return "go-toml may change this package in any release, so keep it to one file"
		}
		return ""
	})
}
