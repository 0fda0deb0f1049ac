package protocol

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rollback"
)

func sampleSetup(t testing.TB) setup.Match {
	t.Helper()
	arena, err := levels.Builtin(levels.Default)
	if err != nil {
		t.Fatal(err)
	}
	return setup.Match{World: sim.Setup{Rules: sim.DefaultRules(sim.NewestVersion, sim.Coop), Arena: arena, Seed: 7}, Date: time.Unix(1e9, 0), Sync: rollback.Rollback}
}

func samples(t testing.TB) []Message {
	return []Message{
		&Hello{Spectator: true, Name: "Mei", Proofs: []Proof{{1}, {2}}, InMatch: true, Number: 9},
		&Lobby{Next: sampleSetup(t), HostReady: true},
		&Ready{},
		&Heartbeat{},
		&Start{Number: 3, Setup: sampleSetup(t), Token: []byte("0123456789abcdef"), Played: 99, CountdownTicks: 180},
		&Log{Seats: 2, Inputs: []sim.Inputs{{1, 2}, {1, 2}, {0, 300}}, Checksums: []uint64{1 << 63}},
		&Checksum{Tick: 60, Sum: 1<<64 - 1},
		&Farewell{Finished: true, After: 10, Inputs: []rollback.Input{1, 65535}},
		&End{Outcome: replay.Timeout},
		&Evidence{First: 60, Sums: []uint64{1, 2}},
		&Snapshot{Tick: 61, State: []byte{9}},
		&Entered{Number: 127},
	}
}

func TestEveryMessageComesBack(t *testing.T) {
	if len(samples(t)) != typeCount {
		t.Fatal("each type of message needs a sample")
	}
	for wantNumber, message := range samples(t) {
		got, err := Decode(Encode(message))
		if number, _ := message.shape(); err != nil || number != wantNumber {
			t.Fatalf("%T is number %d: %v", message, number, err)
		}
		// A setup comes back with its names filled in and its date in another zone.
		_, isLobby := message.(*Lobby)
		_, isStart := message.(*Start)
		if !bytes.Equal(Encode(got), Encode(message)) || !isLobby && !isStart && !reflect.DeepEqual(got, message) {
			t.Errorf("%+v came back as %+v", message, got)
		}
	}
}

func TestMessagesOverTheirLimitsAreRefused(t *testing.T) {
	wildRules := sampleSetup(t)
	wildRules.World.Rules.HorizonTicks = 1 << 30
	wildArena := sampleSetup(t)
	wildArena.World.Arena.BodyLimit = 1 << 20
	for _, message := range []Message{
		&Hello{Name: strings.Repeat("x", 65)},
		&Hello{Proofs: make([]Proof, MaxProofs+1)},
		&Start{Setup: wildRules},
		&Start{Setup: wildArena},
		&Start{Setup: sampleSetup(t), CountdownTicks: MaxCountdownTicks + 1},
		&Start{Setup: sampleSetup(t), Played: setup.MaxTicks + 1},
		&Log{Seats: 2, Inputs: make([]sim.Inputs, MaxLogTicks+1)},
		&Log{Seats: 2, Inputs: slices.Repeat([]sim.Inputs{{1}, {2}}, MaxLogTicks/2+1)},
		&Log{Seats: 0, Inputs: make([]sim.Inputs, 1)},
		&Checksum{Tick: -1},
		&Farewell{Inputs: make([]rollback.Input, 2*rollback.MaxLead+1)},
		&End{Outcome: replay.Truncated},
		&Evidence{Sums: make([]uint64, MaxEvidenceTicks+1)},
		&Snapshot{State: make([]byte, sim.MaxStateSize+1)},
	} {
		if _, err := Decode(Encode(message)); err == nil {
			t.Errorf("a bad %T was accepted", message)
		}
	}
}

func TestANameStaysText(t *testing.T) {
	got, err := Decode(Encode(&Hello{Name: "a\x1b[2J\nb"}))
	if err != nil || got.(*Hello).Name != "a[2J b" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func FuzzDecode(f *testing.F) {
	for _, message := range samples(f) {
		f.Add(Encode(message))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		message, err := Decode(data)
		if err != nil {
			return
		}
		if again, err := Decode(Encode(message)); err != nil || !bytes.Equal(Encode(again), Encode(message)) {
			t.Errorf("%+v came back as %+v, %v", message, again, err)
		}
	})
}
