package sim

import (
	"encoding"
	"reflect"
	"strings"
	"testing"
)

func TestTheTableHoldsEveryRuleUnderItsName(t *testing.T) {
	var rules Rules
	table, fields := rules.table(), reflect.ValueOf(&rules).Elem()
	want(t, "rows", len(table), fields.NumField())
	for _, row := range table {
		want(t, row.name, fields.FieldByName(row.name).Addr().UnsafePointer(), reflect.ValueOf(row.value).UnsafePointer())
	}
}

func TestRulesRoundTripAndBadOnesAreNamed(t *testing.T) {
	for mode := Coop; mode <= Tutorial; mode++ {
		rules := DefaultRules(mode)
		if got, err := RulesFrom(rules.Values()); got != rules || err != nil {
			t.Errorf("%v: got %+v, %v", mode, got, err)
		}
	}
	rules := DefaultRules(Coop)
	for i, row := range rules.table() {
		for _, bad := range []int32{row.lowest - 1, row.utmost + 1} {
			values := rules.Values()
			values[i] = bad
			if _, err := RulesFrom(values); err == nil || !strings.Contains(err.Error(), row.name) {
				t.Errorf("%s = %d gives %v", row.name, bad, err)
			}
		}
	}
	if _, err := RulesFrom(rules.Values()[1:]); err == nil {
		t.Error("a short list passed")
	}
}

func TestNewWorldRefusesABadSetup(t *testing.T) {
	for cause, change := range map[string]func(*Setup){
		"two players": func(s *Setup) { s.Rules.Mode, s.Rules.Players = Versus, 1 },
		"Gravity":     func(s *Setup) { s.Rules.Gravity = 0 },
		"no arena":    func(s *Setup) { s.Arena = nil },
		"spawner":     func(s *Setup) { s.Arena.Spawners = nil },
	} {
		setup := Setup{Rules: DefaultRules(Coop), Arena: flatArena()}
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
	want(t, "the last kind", Boulder.String(), "boulder")
}
