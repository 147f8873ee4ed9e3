package main

// These two rules are about statements, which no linter of ours can see. The others are in .golangci.yml.

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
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

func TestTheCoreAndTheScreenStartNoGoroutine(t *testing.T) {
	inCore := regexp.MustCompile(`^(ui|internal/sim|internal/term/host)/`)
	inspectCode(t, func(path string, node ast.Node) string {
		_, startsOne := node.(*ast.GoStmt)
		if startsOne && inCore.MatchString(path) && !strings.HasSuffix(path, "_test.go") {
			return "this starts a goroutine"
		}
		return ""
	})
}
