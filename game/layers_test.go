package game_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const internal = "backpaw/game/internal/"

func goList(t *testing.T, format string, args ...string) []string {
	t.Helper()
	output, err := exec.Command("go", append([]string{"list", "-f", format}, args...)...).Output()
	if err != nil {
		t.Fatalf("go list %v: %v", args, err)
	}
	return strings.Split(strings.TrimSpace(string(output)), "\n")
}

func TestImportsPointOneWay(t *testing.T) {
	const ebiten, quic = "github.com/hajimehoshi/ebiten", "github.com/quic-go"
	for from, forbidden := range map[string][]string{
		"backpaw/rewind":     {"backpaw", "github.com", "golang.org"},
		"backpaw/rollback":   {"backpaw/game", "backpaw/net", "backpaw/levels", "github.com", "golang.org"},
		"backpaw/net/...":    {"backpaw/game", "backpaw/levels", "backpaw/assets", ebiten},
		"backpaw/levels":     {"backpaw/game", ebiten},
		internal + "sim":     {"backpaw/rollback", internal + "bot", internal + "match", internal + "view", ebiten, quic},
		internal + "match":   {internal + "view", internal + "sound", internal + "room", ebiten, quic},
		internal + "room":    {internal + "view", ebiten},
		internal + "clip":    {internal + "match", ebiten},
		"backpaw":            {"gonum.org", internal + "testbed", "testing"},
		"backpaw/game/study": {ebiten},
	} {
		for _, dependency := range goList(t, `{{join .Deps "\n"}}`, from) {
			if slices.ContainsFunc(forbidden, func(prefix string) bool { return strings.HasPrefix(dependency, prefix) }) {
				t.Errorf("%s depends on %s", from, dependency)
			}
		}
	}
}

// TestTheSimulationIsDeterministic looks for all that could differ between machines.
func TestTheSimulationIsDeterministic(t *testing.T) {
	files := goList(t, `{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}`, "backpaw/rewind", internal+"fixed", internal+"physics", internal+"sim")
	positions := token.NewFileSet()
	for _, path := range files {
		if strings.HasSuffix(path, "/rewind/track.go") {
			continue // for display only; it looks bodies up in a map
		}
		file, err := parser.ParseFile(positions, path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			if general, ok := declaration.(*ast.GenDecl); ok && general.Tok == token.VAR {
				t.Errorf("%v: a global", positions.Position(general.Pos()))
			}
		}
		for node := range ast.Preorder(file) {
			if what := hazard(node); what != "" {
				t.Errorf("%v: %s", positions.Position(node.Pos()), what)
			}
		}
	}
	if len(files) < 20 {
		t.Errorf("only %d files were read", len(files))
	}
}

func hazard(node ast.Node) string {
	switch node := node.(type) {
	case *ast.MapType:
		return "a map"
	case *ast.GoStmt:
		return "a goroutine"
	case *ast.Ident:
		if node.Name == "float32" || node.Name == "float64" {
			return "a float"
		}
	case *ast.ImportSpec:
		if slices.Contains([]string{`"time"`, `"math/rand"`, `"math/rand/v2"`, `"os"`, `"sync"`}, node.Path.Value) {
			return "an import of " + node.Path.Value
		}
	}
	return ""
}
