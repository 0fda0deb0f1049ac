package setup

import (
	"bytes"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/net/wire"
	"backpaw/rollback"
)

func sample(t *testing.T) Match {
	t.Helper()
	arena, err := levels.Builtin(levels.Default)
	if err != nil {
		t.Fatal(err)
	}
	return Match{
		World: sim.Setup{Rules: sim.DefaultRules(sim.NewestVersion, sim.Coop), Arena: arena, Seed: math.MaxUint64},
		Names: [sim.MaxSeats]string{"One", "Два"}, Date: time.Unix(1_800_000_000, 0),
		Build: "v1", Sync: rollback.Lockstep, MaxTicks: 900,
	}
}

func TestASetupSurvivesAndItsTextIsCleaned(t *testing.T) {
	want := sample(t)
	var e wire.Encoder
	want.Encode(&e)
	if got, err := Decode(wire.NewDecoder(e.Data())); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
	hostile := bytes.Replace(e.Data(), []byte("One"), []byte("\x1bc\n"), 1)
	if got, err := Decode(wire.NewDecoder(hostile)); err != nil || got.Names[0] != "c" {
		t.Errorf("the name is %q: %v", got.Names[0], err)
	}
	for want, spoil := range map[string]func(*Match){
		"newest":    func(m *Match) { m.World.Rules.Version = sim.NewestVersion + 1 },
		"Gravity":   func(m *Match) { m.World.Rules.Gravity = 0 },
		"sync mode": func(m *Match) { m.Sync = rollback.Unsynced + 1 },
		"outside":   func(m *Match) { m.MaxTicks = -1 },
	} {
		spoilt := sample(t)
		spoil(&spoilt)
		e.Reset()
		spoilt.Encode(&e)
		if _, err := Decode(wire.NewDecoder(e.Data())); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryVersionComesBackAsItself(t *testing.T) {
	for version := sim.Version(1); version <= sim.NewestVersion; version++ {
		want := sample(t)
		want.World.Rules = sim.DefaultRules(version, sim.Versus)
		var e wire.Encoder
		want.Encode(&e)
		if got, err := Decode(wire.NewDecoder(e.Data())); err != nil || got.World.Rules != want.World.Rules {
			t.Errorf("rules %d came back as %+v, %v", version, got.World.Rules, err)
		}
	}
}

func TestAnEmptySyncModeIsRollback(t *testing.T) {
	var e wire.Encoder
	sample(t).Encode(&e)
	empty := bytes.Replace(e.Data(), []byte("\xa8lockstep"), []byte("\xa0"), 1)
	if got, err := Decode(wire.NewDecoder(empty)); err != nil || got.Sync != rollback.Rollback {
		t.Errorf("got %v, %v", got.Sync, err)
	}
}

func TestAPlayerWithNoUsableNameGetsTheSeats(t *testing.T) {
	m := sample(t)
	m.Names[1] = "\x00\n"
	if got := m.Players(); !slices.Equal(got, []string{"One", "Blue"}) {
		t.Errorf("got %q", got)
	}
}
