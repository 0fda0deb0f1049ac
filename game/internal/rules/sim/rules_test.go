package sim

import (
	"encoding"
	"math/bits"
	"reflect"
	"strings"
	"testing"

	"backpaw/levels"
)

func TestTheTableHoldsEveryRuleUnderItsName(t *testing.T) {
	var rules Rules
	table, fields := rules.table(), reflect.ValueOf(&rules).Elem()
	want(t, "rows", len(table), fields.NumField()-1) // all but the version
	for _, row := range table {
		want(t, row.name, fields.FieldByName(row.name).Addr().UnsafePointer(), reflect.ValueOf(row.value).UnsafePointer())
	}
}

func TestRulesRoundTripAndBadOnesAreNamed(t *testing.T) {
	for mode := Coop; mode <= Tutorial; mode++ {
		rules := DefaultRules(NewestVersion, mode)
		if got, err := RulesFrom(NewestVersion, rules.Values()); got != rules || err != nil {
			t.Errorf("%v: got %+v, %v", mode, got, err)
		}
	}
	rules := DefaultRules(NewestVersion, Coop)
	for i, row := range rules.storedRows() {
		for _, bad := range []int32{row.lowest - 1, row.utmost + 1} {
			values := rules.Values()
			values[i] = bad
			if _, err := RulesFrom(NewestVersion, values); err == nil || !strings.Contains(err.Error(), row.name) {
				t.Errorf("%s = %d gives %v", row.name, bad, err)
			}
		}
	}
	if _, err := RulesFrom(NewestVersion, rules.Values()[1:]); err == nil {
		t.Error("a short list passed")
	}
}

func TestARuleIsFixedInTheVersionsThatDontStoreIt(t *testing.T) {
	rules, later := DefaultRules(1, Coop), 0
	for _, row := range rules.table() {
		if row.since == 1 {
			continue
		}
		later++
		want(t, row.name, *row.value, row.before)
		*row.value--
		if err := rules.Validate(); err == nil || !strings.Contains(err.Error(), row.name) {
			t.Errorf("another %s gives %v", row.name, err)
		}
		*row.value++
	}
	want(t, "any later rules", later > 0, true)
	want(t, "stored values", len(rules.Values()), len(rules.table())-later)
	got, _ := RulesFrom(1, rules.Values())
	want(t, "the rules as read", got, rules)
}

func TestNewWorldRefusesABadSetup(t *testing.T) {
	for cause, change := range map[string]func(*Setup){
		"two players": func(s *Setup) { s.Rules.Mode, s.Rules.Players = Versus, 1 },
		"no rules 0":  func(s *Setup) { s.Rules.Version = 0 },
		"Gravity":     func(s *Setup) { s.Rules.Gravity = 0 },
		"no arena":    func(s *Setup) { s.Arena = nil },
		"spawner":     func(s *Setup) { s.Arena.Spawners = nil },
	} {
		setup := Setup{Rules: DefaultRules(NewestVersion, Coop), Arena: flatArena()}
		change(&setup)
		if _, err := NewWorld(setup); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want an error about %q, got %v", cause, err)
		}
	}
}

func TestNames(t *testing.T) {
	type named interface {
		encoding.TextMarshaler
		encoding.TextUnmarshaler
	}
	for name, value := range map[string]named{"tutorial": new(Mode), "bubble": new(Scope), "backlash": new(Matrix)} {
		if err := value.UnmarshalText([]byte("nonsense")); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("the error %v doesn't offer %s", err, name)
		}
		if err := value.UnmarshalText([]byte(name)); err != nil {
			t.Fatal(err)
		}
		text, _ := value.MarshalText()
		want(t, "name", string(text), name)
	}
	want(t, "buttons", strings.Join((Right|Bolt).Names(), " "), "right bolt")
	want(t, "named buttons", len(AllButtons.Names()), bits.OnesCount16(uint16(AllButtons)))
}

func TestEveryKindHasItsRows(t *testing.T) {
	for kind := Panda; kind < KindCount; kind++ {
		if kind.String() == "" || kind.traits().Half.X == 0 || !kind.in(pandas|slimes|missiles|props|pickups|devices|bosses|trappings) {
			t.Errorf("kind %d needs a family and a name in kinds.go, and a row in traits.go", kind)
		}
	}
}

func TestRules1RefuseAnArenaOfFormat2(t *testing.T) {
	arena, _ := levels.Builtin("ruins")
	if _, err := NewWorld(Setup{Rules: DefaultRules(1, Coop), Arena: arena}); err == nil || !strings.Contains(err.Error(), "needs rules 2") {
		t.Errorf("got %v", err)
	}
}
