package regression

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
)

// release is what a version of the rules was released with, as testdata has it.
type release struct {
	version sim.Version
	tuning  []rule
	maps    []builtIn // of this version and all before it
}

// rule is a line of tuning.txt.
type rule struct {
	name           string
	lowest, utmost int32
	usual          []int32 // by mode
}

// builtIn is a line of arenas.txt: a name and a hash. A stage's goes on with the
// rules in which it differs from the quest's usual ones, and after a bar those of hard play.
type builtIn struct {
	name, hash string
	isStage    bool
	own, hard  []setting
}

type setting struct {
	rule  string
	value int32
}

func released(t *testing.T, version sim.Version) *release {
	t.Helper()
	r := &release{version: version}
	for _, line := range linesOf(t, fileOf(version, "tuning.txt")) {
		fields := strings.Fields(line)
		var numbers []int32
		for _, field := range fields[1:] {
			numbers = append(numbers, number(t, field))
		}
		r.tuning = append(r.tuning, rule{fields[0], numbers[0], numbers[1], numbers[2:]})
	}
	for earlier := range version {
		for _, line := range linesOf(t, fileOf(earlier+1, "arenas.txt")) {
			usual, hard, isStage := strings.Cut(line, "|")
			fields := strings.Fields(usual)
			r.maps = append(r.maps, builtIn{fields[0], fields[1], isStage, settings(t, fields[2:]), settings(t, strings.Fields(hard))})
		}
	}
	return r
}

func fileOf(version sim.Version, name string) string {
	return fmt.Sprintf("testdata/rules%d/%s", version, name)
}

func linesOf(t *testing.T, path string) []string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

func number(t *testing.T, text string) int32 {
	t.Helper()
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		t.Fatal(err)
	}
	return int32(n)
}

func settings(t *testing.T, fields []string) (all []setting) {
	t.Helper()
	for _, field := range fields {
		name, value, _ := strings.Cut(field, "=")
		all = append(all, setting{name, number(t, value)})
	}
	return all
}

func (b builtIn) open(t *testing.T) *levels.Arena {
	t.Helper()
	open := levels.Builtin
	if b.isStage {
		open = levels.BuiltinStage
	}
	arena, err := open(b.name)
	if err != nil {
		t.Fatal(err)
	}
	return arena
}

// usual returns the values of a mode's rules.
func (r *release) usual(mode sim.Mode) (values []int32) {
	for _, rule := range r.tuning {
		values = append(values, rule.usual[mode])
	}
	return values
}

func (r *release) set(values []int32, changes ...setting) {
	for _, change := range changes {
		values[slices.IndexFunc(r.tuning, func(rule rule) bool { return rule.name == change.rule })] = change.value
	}
}

func (r *release) rules(t *testing.T, values []int32) sim.Rules {
	t.Helper()
	rules, err := sim.RulesFrom(r.version, values)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// Records and medals are kept under these hashes.
func TestTheBuiltInMapsKeepTheirHashes(t *testing.T) {
	for _, m := range released(t, tables[len(tables)-1].version).maps {
		if got := m.open(t).Hash(); got != m.hash {
			t.Errorf("%s has the hash %s, and was released with %s", m.name, got, m.hash)
		}
	}
}

// A script and a seed name a match, and records compare, only while these stay.
func TestEachVersionKeepsItsUsualTuning(t *testing.T) {
	for _, tb := range tables {
		r := released(t, tb.version)
		for mode := range sim.Mode(len(r.tuning[0].usual)) {
			r.compare(t, mode.String(), sim.DefaultRules(r.version, mode), r.usual(mode))
		}
	}
}

func TestEachStageKeepsItsOwnRules(t *testing.T) {
	r := released(t, 2)
	for _, m := range slices.DeleteFunc(r.maps, func(m builtIn) bool { return !m.isStage }) {
		stage, want := m.open(t).Stage, r.usual(sim.Quest)
		r.set(want, setting{"Players", 1}, setting{"Seats", 1})
		r.set(want, m.own...)
		r.compare(t, m.name, sim.StageRules(stage, false), want)
		r.set(want, m.hard...)
		r.compare(t, "hard "+m.name, sim.StageRules(stage, true), want)
	}
}

func (r *release) compare(t *testing.T, where string, rules sim.Rules, want []int32) {
	t.Helper()
	got := rules.Values()
	if rules.Version != r.version || len(got) != len(want) {
		t.Fatalf("%s has %d values of rules %d, and was released with %d of rules %d", where, len(got), rules.Version, len(want), r.version)
	}
	for i, rule := range r.tuning {
		if got[i] != want[i] {
			t.Errorf("rules %d: %s is %d in %s, and was released as %d", r.version, rule.name, got[i], where, want[i])
		}
	}
}
