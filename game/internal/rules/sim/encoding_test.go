package sim

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unsafe"

	"backpaw/levels"
)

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
	s := newScene(t, Coop)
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
			where, _ := Diff(s.now, &changed)
			if _, field, _ := strings.Cut(where, ", field "); !strings.HasSuffix(name, "."+field) {
				t.Errorf("a change of %s is reported as %q", name, where)
			}
			flipBit(v, bit)
		}
	})
	if leaves < 100 {
		t.Fatalf("only %d fields were visited", leaves)
	}
	changed.Bodies[2].Vel.X++
	where, differ := Diff(s.now, &changed)
	want(t, "the report", where, "body 2 (hopper), field Vel.X")
	want(t, "differ", differ, true)
}

func TestEncodingRoundTripsAndRefusesEveryCut(t *testing.T) {
	s := newScene(t, Coop).waves()
	s.hold(Right|Punch, 200)
	data := s.now.Append(nil)
	var read State
	if err := read.Read(data); err != nil || !reflect.DeepEqual(&read, s.now) {
		t.Fatalf("read %+v, %v", read, err)
	}
	for size := range data {
		if read.Read(data[:size]) == nil {
			t.Fatalf("%d of %d bytes passed", size, len(data))
		}
	}
	var body Body
	data = s.red().Append(nil)
	if err := body.Read(data); err != nil || body != *s.red() || len(data) != BodySize {
		t.Fatalf("read %+v from %d bytes, %v", body, len(data), err)
	}
	if body.Read(data[1:]) == nil || body.Read(append(data, 0)) == nil {
		t.Error("a body of the wrong size passed")
	}
	full := State{Bodies: make([]Body, levels.MaxBodyLimit)}
	want(t, "within MaxStateSize", len(full.Append(nil)) <= MaxStateSize, true)
}

func FuzzRead(f *testing.F) {
	f.Add((&State{Bodies: make([]Body, 2)}).Append(nil))
	f.Add(new(Body).Append(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		var state State
		if state.Read(data) == nil {
			want(t, "canonical", bytes.Equal(state.Append(nil), data), true)
			Diff(&state, &State{})
		}
		var body Body
		if body.Read(data) == nil {
			want(t, "canonical", bytes.Equal(body.Append(nil), data), true)
		}
	})
}

func TestTheRingTakesAtMost32MB(t *testing.T) {
	s := newScene(t, Coop, func(setup *Setup) { setup.Arena.BodyLimit = levels.DefaultBodyLimit })
	size := s.ring.Cap() * (int(unsafe.Sizeof(State{})) + cap(s.now.Bodies)*int(unsafe.Sizeof(Body{})))
	t.Logf("%d snapshots take %d bytes", s.ring.Cap(), size)
	if size > 32_000_000 || s.ring.Cap() < s.limits.Capacity(PredictionWindow) {
		t.Fail()
	}
}
