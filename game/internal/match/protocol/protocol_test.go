package protocol

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/rollback"
)

func header(t testing.TB) replay.Header {
	t.Helper()
	arena, err := levels.Builtin(levels.Default)
	if err != nil {
		t.Fatal(err)
	}
	return replay.Header{Setup: sim.Setup{Rules: sim.DefaultRules(sim.Coop), Arena: arena, Seed: 7}, Date: time.Unix(1e9, 0), Sync: "rollback"}
}

func samples(t testing.TB) []Message {
	return []Message{
		&Hello{Spectator: true, Name: "Mei", Proofs: []Proof{{1}, {2}}, InMatch: true, Number: 9},
		&Lobby{Next: header(t), HostReady: true},
		&Ready{},
		&Heartbeat{},
		&Start{Number: 3, Header: header(t), Token: []byte("0123456789abcdef"), Played: 99, CountdownTicks: 180},
		&Log{Inputs: []sim.Inputs{{1, 2}, {1, 2}, {0, 300}}, Checksums: []uint64{1 << 63}},
		&Checksum{Tick: 60, Sum: 1<<64 - 1},
		&Farewell{Finished: true, After: 10, Inputs: []rollback.Input{1, 65535}},
		&End{Outcome: Timeout},
		&Evidence{First: 60, Sums: []uint64{1, 2}},
		&Snapshot{Tick: 61, State: []byte{9}},
		&Entered{Number: 127},
	}
}

func TestEveryMessageComesBack(t *testing.T) {
	for wantNumber, message := range samples(t) {
		got, err := Decode(Encode(message))
		if number, _ := message.shape(); err != nil || number != wantNumber {
			t.Fatalf("%T is number %d: %v", message, number, err)
		}
		// A header comes back with its names filled in and its date in another zone.
		_, isLobby := message.(*Lobby)
		_, isStart := message.(*Start)
		if !bytes.Equal(Encode(got), Encode(message)) || !isLobby && !isStart && !reflect.DeepEqual(got, message) {
			t.Errorf("%+v came back as %+v", message, got)
		}
	}
}

func TestMessagesOverTheirLimitsAreRefused(t *testing.T) {
	wildRules := header(t)
	wildRules.Setup.Rules.HorizonTicks = 1 << 30
	wildArena := header(t)
	wildArena.Setup.Arena.BodyLimit = 1 << 20
	for _, message := range []Message{
		&Hello{Name: strings.Repeat("x", 65)},
		&Hello{Proofs: make([]Proof, MaxProofs+1)},
		&Start{Header: wildRules},
		&Start{Header: wildArena},
		&Start{Header: header(t), CountdownTicks: MaxCountdownTicks + 1},
		&Start{Header: header(t), Played: replay.MaxTicks + 1},
		&Log{Inputs: make([]sim.Inputs, MaxLogTicks+1)},
		&Log{Inputs: slices.Repeat([]sim.Inputs{{1}, {2}}, MaxLogTicks/2+1)},
		&Checksum{Tick: -1},
		&Farewell{Inputs: make([]rollback.Input, 2*rollback.MaxLead+1)},
		&End{Outcome: 4},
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
