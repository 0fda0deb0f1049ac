package game_test

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// The simulation is all of these packages, and what they reach of levels. The
// rest of levels loads maps, and its result travels with the match.
var simulation = []string{"backpaw/rewind", internal + "rules/fixed", internal + "rules/physics", internal + "rules/rigid", internal + "rules/sim"}

const levelsPackage = "backpaw/levels"

// pure is the other packages that the simulation may use. Of math, only
// constants pass, since the rest takes floats.
var pure = []string{
	"bytes", "cmp", "encoding/binary", "errors", "fmt", "iter", "math", "math/bits", "slices", "strconv", "strings", "unicode",
	"github.com/zeebo/xxh3",
}

func TestTheSimulationIsDeterministic(t *testing.T) {
	for _, hazard := range hazards(t, nil) {
		t.Error(hazard)
	}
}

func TestPlantedHazardsAreFound(t *testing.T) {
	planted := map[string][]struct{ code, want string }{
		"internal/rules/sim/planted.go": {
			{`package sim; import ("math"; "math/rand"; "time"; "backpaw/levels")`, ""},
			{`func _() bool { x := 0.5; return x > 0 }`, "a float"},
			{`func _() int32 { return int32(math.Sqrt(2)) }`, "a float"},
			{`func _() int { return rand.Int() }`, "math/rand"},
			{`func _() int64 { return time.Now().Unix() }`, "time"},
			{`func _() { go NewWorld(Setup{}) }`, "a goroutine"},
			{`var counter int32`, "a global"},
			{`func _(a *levels.Arena) { a.Planted() }`, ""},
		},
		"../levels/planted.go": {
			{`package levels`, ""},
			{`func (a *Arena) Planted() { unordered(); calls++ }`, ""},
			{`func unordered() { for range map[int]int{} {} }`, "a map"},
			{`var calls int`, "a global"},
			{`func loaderOnly() float64 { return 0.5 }`, ""},
		},
	}
	overlay := map[string][]byte{}
	var want []string
	for name, lines := range planted {
		path, _ := filepath.Abs(name)
		for i, line := range lines {
			overlay[path] = append(overlay[path], line.code+"\n"...)
			if line.want != "" {
				want = append(want, fmt.Sprintf("%s:%d: %s", path, i+1, line.want))
			}
		}
	}
	slices.Sort(want)
	if got := hazards(t, overlay); !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// declaration is a function, or one of a group of types, constants or variables.
type declaration struct {
	node ast.Node
	in   *packages.Package
}

// hazards returns all in the simulation that could differ between machines.
func hazards(t *testing.T, overlay map[string][]byte) (found []string) {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax, Overlay: overlay}, append(simulation, levelsPackage)...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("the simulation doesn't load: %v", err)
	}
	var queue []declaration
	unreached, written := map[types.Object]declaration{}, map[types.Object]bool{}
	for _, pkg := range loaded {
		for _, file := range pkg.Syntax {
			noteWrites(file, pkg.TypesInfo, written)
			forDisplay := strings.HasPrefix(filepath.Base(pkg.Fset.File(file.Pos()).Name()), "track") && pkg.Name == "rewind"
			for name, node := range declarationsIn(file) {
				if pkg.PkgPath == levelsPackage || forDisplay {
					unreached[pkg.TypesInfo.Defs[name]] = declaration{node, pkg}
				} else {
					queue = append(queue, declaration{node, pkg})
				}
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		pkg := queue[0].in
		for node := range ast.Preorder(queue[0].node) {
			if what := hazard(node, pkg, written); what != "" {
				at := pkg.Fset.Position(node.Pos())
				found = append(found, fmt.Sprintf("%s:%d: %s", at.Filename, at.Line, what))
			}
			name, _ := node.(*ast.Ident)
			used := pkg.TypesInfo.Uses[name]
			if method, ok := used.(*types.Func); ok {
				used = method.Origin()
			}
			if next, ok := unreached[used]; ok && used != nil {
				delete(unreached, used)
				queue = append(queue, next)
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func declarationsIn(file *ast.File) map[*ast.Ident]ast.Node {
	named := map[*ast.Ident]ast.Node{}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			named[node.Name] = node
		case *ast.TypeSpec:
			named[node.Name] = node
		case *ast.ValueSpec:
			for _, name := range node.Names {
				named[name] = node
			}
		default:
			return true
		}
		return false
	})
	return named
}

// noteWrites records each variable that is assigned to, in whole or in part, or pointed at.
func noteWrites(file *ast.File, info *types.Info, written map[types.Object]bool) {
	for node := range ast.Preorder(file) {
		var targets []ast.Expr
		switch node := node.(type) {
		case *ast.AssignStmt:
			targets = node.Lhs
		case *ast.IncDecStmt:
			targets = append(targets, node.X)
		case *ast.UnaryExpr:
			if node.Op == token.AND {
				targets = append(targets, node.X)
			}
		}
		for _, target := range targets {
			for part := range ast.Preorder(target) {
				if name, ok := part.(*ast.Ident); ok {
					written[info.Uses[name]] = true
					break
				}
			}
		}
	}
}

// hazard goes by types, so it sees a float or a map however it is spelled.
func hazard(node ast.Node, pkg *packages.Package, written map[types.Object]bool) string {
	switch node := node.(type) {
	case *ast.GoStmt:
		return "a goroutine"
	case *ast.Ident:
		// levels has tables, which are as good as constants while nothing writes them.
		v, ok := pkg.TypesInfo.Defs[node].(*types.Var)
		if ok && v.Parent() == pkg.Types.Scope() && (pkg.PkgPath != levelsPackage || written[v]) {
			return "a global"
		}
		if used := pkg.TypesInfo.Uses[node]; used != nil && used.Pkg() != nil {
			if path := used.Pkg().Path(); path != levelsPackage && !slices.Contains(simulation, path) && !slices.Contains(pure, path) {
				return path
			}
		}
	}
	expression, ok := node.(ast.Expr)
	if !ok || pkg.TypesInfo.TypeOf(expression) == nil {
		return ""
	}
	switch kind := pkg.TypesInfo.TypeOf(expression).Underlying().(type) {
	case *types.Map:
		return "a map"
	case *types.Chan:
		return "a channel"
	case *types.Basic:
		if kind.Info()&(types.IsFloat|types.IsComplex) != 0 {
			return "a float"
		}
	}
	return ""
}
