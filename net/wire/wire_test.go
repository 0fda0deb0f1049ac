package wire_test

import (
	"bytes"
	"errors"
	"math"
	"reflect"
	"testing"

	"backpaw/net/wire"
)

func TestValuesComeBack(t *testing.T) {
	var e wire.Encoder
	e.Array(6)
	e.Uint(math.MaxUint64)
	e.Int(math.MinInt64)
	e.Bool(true)
	e.Text("熊猫")
	e.Bytes([]byte{1, 2})
	e.Bytes(nil)
	d := wire.NewDecoder(e.Data())
	same := d.Array(6, 6) == 6 && d.Uint(math.MaxUint64) == math.MaxUint64 && d.Int(math.MinInt64, 0) == math.MinInt64 &&
		d.Bool() && d.Text(6) == "熊猫" && bytes.Equal(d.Bytes(2), []byte{1, 2}) && len(d.Bytes(0)) == 0
	if err := d.Finish(); err != nil || !same {
		t.Errorf("same: %v, error: %v", same, err)
	}
}

func TestHostileValuesAreRefused(t *testing.T) {
	const ones = "\xff\xff\xff\xff"
	for name, test := range map[string]struct {
		data string
		read func(*wire.Decoder)
	}{
		"a 32 GiB array":       {"\xdd" + ones, func(d *wire.Decoder) { d.Array(0, math.MaxInt) }},
		"4 GiB of bytes":       {"\xc6" + ones, func(d *wire.Decoder) { d.Bytes(math.MaxInt) }},
		"text over its limit":  {"\xa3abc", func(d *wire.Decoder) { d.Text(2) }},
		"text that isn't":      {"\xa1\xff", func(d *wire.Decoder) { d.Text(2) }},
		"70000 as a uint16":    {"\xce\x00\x01\x11\x70", func(d *wire.Decoder) { d.Uint(math.MaxUint16) }},
		"-1 as unsigned":       {"\xff", func(d *wire.Decoder) { d.Uint(math.MaxUint64) }},
		"2^64-1 as signed":     {"\xcf" + ones + ones, func(d *wire.Decoder) { d.Int(-5, 5) }},
		"nil as a number":      {"\xc0", func(d *wire.Decoder) { d.Int(0, 5) }},
		"a cut number":         {"\xcd\x01", func(d *wire.Decoder) { d.Uint(500) }},
		"nothing":              {"", func(d *wire.Decoder) { d.Bool() }},
		"bytes that are spare": {"\x01\x02", func(d *wire.Decoder) { d.Uint(5) }},
	} {
		d := wire.NewDecoder([]byte(test.data))
		if test.read(d); !errors.Is(d.Finish(), wire.ErrMalformed) {
			t.Errorf("%s: got %v", name, d.Finish())
		}
	}
}

var usual = wire.Datagram{Match: 1, Sequence: 99, Newest: 5000, Ack: 4995, Lead: 20, First: 4994, Runs: []wire.Run{{Length: 7, Input: 34}}}

func TestAUsualDatagramIsTwelveBytesAndAllocatesNothing(t *testing.T) {
	var e wire.Encoder
	var d wire.Decoder
	var got wire.Datagram
	var err error
	allocations := testing.AllocsPerRun(10, func() {
		e.Reset()
		usual.Encode(&e)
		err = got.Decode(&d, e.Data())
	})
	if err != nil || !reflect.DeepEqual(got, usual) || len(e.Data()) > 12 || allocations > 0 {
		t.Errorf("got %+v, %v, in %d bytes and %v allocations", got, err, len(e.Data()), allocations)
	}
}

func TestBadDatagramsAreRefused(t *testing.T) {
	for name, change := range map[string]func(*wire.Datagram){
		"a run past the newest tick": func(g *wire.Datagram) { g.Runs = []wire.Run{{Length: 8}} },
		"an empty run":               func(g *wire.Datagram) { g.Runs = []wire.Run{{}} },
		"a far ack":                  func(g *wire.Datagram) { g.Ack += 1 << 20 },
		"over 60 bytes": func(g *wire.Datagram) {
			for g.First -= 100; len(g.Runs) < 20; {
				g.Runs = append(g.Runs[:len(g.Runs):len(g.Runs)], wire.Run{Length: 1, Input: 999})
			}
		},
	} {
		var e wire.Encoder
		bad := usual
		change(&bad)
		bad.Encode(&e)
		if err := new(wire.Datagram).Decode(new(wire.Decoder), e.Data()); !errors.Is(err, wire.ErrMalformed) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func FuzzDatagram(f *testing.F) {
	var e wire.Encoder
	usual.Encode(&e)
	f.Add(e.Data())
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second wire.Datagram
		if first.Decode(new(wire.Decoder), data) != nil {
			return
		}
		var e wire.Encoder
		first.Encode(&e)
		if err := second.Decode(new(wire.Decoder), e.Data()); err != nil || !reflect.DeepEqual(first, second) {
			t.Errorf("%+v came back as %+v, %v", first, second, err)
		}
	})
}
