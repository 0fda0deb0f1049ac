package sim

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unsafe"

	"backpaw/levels"
	"backpaw/rewind"
)

// newest is the encoding of the newest rules, with every seat.
var newest = DefaultRules(NewestVersion, Coop).WithPlayers(MaxSeats).Encoding()

// eachLeaf visits every number and flag in a value, with its name as Diff gives it.
func eachLeaf(v reflect.Value, name string, visit func(string, reflect.Value)) {
	switch v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.Anonymous {
				eachLeaf(value, name, visit)
			} else {
				eachLeaf(value, name+"."+field.Name, visit)
			}
		}
	case reflect.Array, reflect.Slice:
		for i := range v.Len() {
			eachLeaf(v.Index(i), fmt.Sprintf("%s[%d]", name, i), visit)
		}
	default:
		visit(name, v)
	}
}

func flipBit(v reflect.Value, bit int) {
	switch {
	case v.CanInt():
		v.SetInt(v.Int() ^ 1<<bit)
	case v.CanUint():
		v.SetUint(v.Uint() ^ 1<<bit)
	default:
		v.SetBool(!v.Bool()) // and any other type panics: it has no place in a snapshot
	}
}

func TestEveryFieldMovesTheChecksumAndIsNamedByDiff(t *testing.T) {
	s := newScene(t, Coop, players(MaxSeats))
	s.add(Hopper, 500)
	var changed State
	changed.CopyFrom(s.now)
	leaves := 0
	eachLeaf(reflect.ValueOf(&changed).Elem(), "", func(name string, v reflect.Value) {
		leaves++
		if kind := v.Kind(); kind == reflect.Int || kind == reflect.Uint {
			t.Errorf("%s has a size that depends on the machine", name)
		}
		for _, bit := range []int{0, int(v.Type().Size())*8 - 1} {
			flipBit(v, bit)
			if s.Checksum(&changed) == s.Checksum(s.now) {
				t.Errorf("bit %d of %s is not in the checksum", bit, name)
			}
			where, _ := newest.Diff(s.now, &changed)
			if _, field, _ := strings.Cut(where, ", field "); !strings.HasSuffix(name, "."+field) {
				t.Errorf("a change of %s is reported as %q", name, where)
			}
			flipBit(v, bit)
		}
	})
	if leaves < 100 {
		t.Fatalf("only %d fields were visited", leaves)
	}
	changed.Bodies[4].Vel.X++
	where, differ := newest.Diff(s.now, &changed)
	want(t, "the report", where, "body 4 (hopper), field Vel.X")
	want(t, "differ", differ, true)
}

func TestEncodingRoundTripsAndRefusesEveryCut(t *testing.T) {
	s := newScene(t, Coop).waves()
	s.hold(Right|Punch, 200)
	data := newest.AppendState(nil, s.now)
	var read State
	if err := newest.ReadState(data, &read); err != nil || !reflect.DeepEqual(&read, s.now) {
		t.Fatalf("read %+v, %v", read, err)
	}
	for size := range data {
		if newest.ReadState(data[:size], &read) == nil {
			t.Fatalf("%d of %d bytes passed", size, len(data))
		}
	}
	want(t, "a body's size", newest.bodySize(), maxBodySize)
	full := State{Bodies: make([]Body, levels.MaxBodyLimit)}
	want(t, "within maxStateSize", len(newest.AppendState(nil, &full)) <= maxStateSize, true)
}

func TestOnlyTheSeatsOfTheMatchAreEncoded(t *testing.T) {
	s, oneSeat := newScene(t, Coop), Encoding{version: NewestVersion, seats: 1}
	var changed State
	changed.CopyFrom(s.now)
	changed.Players[1].Kills++
	changed.Bodies[0].Struck[1]++
	want(t, "equal bytes", bytes.Equal(oneSeat.AppendState(nil, &changed), oneSeat.AppendState(nil, s.now)), true)
	want(t, "a body's size", oneSeat.bodySize(), newest.bodySize()-2*int(newest.seats-1))
	want(t, "blue's panda passes", oneSeat.ReadState(oneSeat.AppendState(nil, s.now), &changed) == nil, false)
}

func FuzzRead(f *testing.F) {
	f.Add(newest.AppendState(nil, &State{Bodies: make([]Body, 2)}))
	f.Fuzz(func(t *testing.T, data []byte) {
		var state State
		if newest.ReadState(data, &state) == nil {
			want(t, "canonical", bytes.Equal(newest.AppendState(nil, &state), data), true)
			newest.Diff(&state, &State{})
		}
	})
}

func TestTheRingTakesAtMost32MB(t *testing.T) {
	s := newScene(t, Coop, func(setup *Setup) { setup.Arena.BodyLimit = levels.DefaultBodyLimit })
	size := s.ring.Cap() * (int(unsafe.Sizeof(State{})) + cap(s.now.Bodies)*int(unsafe.Sizeof(Body{})))
	t.Logf("%d snapshots take %d bytes", s.ring.Cap(), size)
	if size > 32_000_000 || s.ring.Cap() < s.limits.Capacity(rewind.MaxRollback) {
		t.Fail()
	}
}
