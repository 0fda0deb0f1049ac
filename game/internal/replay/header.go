package replay

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"
	"unicode/utf8"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/net/label"
	"backpaw/net/wire"
	"backpaw/rewind"
)

// Header is all that is known of a match before its first tick. A host sends
// the same bytes to start one.
type Header struct {
	Setup    sim.Setup
	Names    [sim.Seats]string
	Date     time.Time // kept to the second
	Build    string
	Sync     string      // rollback, lockstep, unsynced, or "" offline
	MaxTicks rewind.Tick // 0 for no limit
}

const (
	headerFields = 9
	maxBuild     = 80           // characters
	lastDate     = 253402214400 // the end of the year 9999, in Unix seconds
)

// Encode writes the header as one msgpack array.
func (h Header) Encode(e *wire.Encoder) {
	e.Array(headerFields)
	e.Uint(sim.RulesVersion)
	values := h.Setup.Rules.Values()
	e.Array(len(values))
	for _, value := range values {
		e.Int(int64(value))
	}
	h.Setup.Arena.Encode(e)
	e.Uint(h.Setup.Seed)
	e.Array(len(h.Names))
	for _, name := range h.Names {
		e.Text(label.Clean(name, label.MaxName))
	}
	e.Int(min(max(h.Date.Unix(), 0), lastDate))
	e.Text(label.Clean(h.Build, maxBuild))
	e.Text(h.Sync)
	e.Int(int64(min(h.MaxTicks, MaxTicks)))
}

// DecodeHeader reads what [Header.Encode] wrote. It checks every value and
// cleans all text, so the bytes may come from anyone. An error also fails the
// decoder, and wraps [ErrNewer] if the rules are of a later version.
func DecodeHeader(d *wire.Decoder) (Header, error) {
	fields := d.Array(1, math.MaxUint8)
	if version := d.Int(1, math.MaxInt32); version > sim.RulesVersion {
		err := fmt.Errorf("%w (it has rules version %d, and this build has %d)", ErrNewer, version, sim.RulesVersion)
		d.Fail(err)
		return Header{}, err
	}
	if fields != headerFields {
		d.Fail(fmt.Errorf("it has %d fields, not %d", fields, headerFields))
	}
	var h Header
	h.Setup.Rules = decodeRules(d)
	h.Setup.Arena, _ = levels.Decode(d) // its error is the decoder's
	h.Setup.Seed = d.Uint(math.MaxUint64)
	for seat := range d.Array(sim.Seats, sim.Seats) {
		h.Names[seat] = decodeText(d, label.MaxName)
	}
	h.Date = time.Unix(d.Int(0, lastDate), 0)
	h.Build = decodeText(d, maxBuild)
	h.Sync = d.Text(16)
	if !slices.Contains([]string{"", "rollback", "lockstep", "unsynced"}, h.Sync) {
		d.Fail(fmt.Errorf("%q is no sync mode", h.Sync))
	}
	h.MaxTicks = rewind.Tick(d.Int(0, int64(MaxTicks)))
	if err := d.Err(); err != nil {
		return Header{}, fmt.Errorf("the match's header: %w", err)
	}
	return h, nil
}

func decodeRules(d *wire.Decoder) sim.Rules {
	values := make([]int32, d.Array(0, math.MaxUint8))
	for i := range values {
		values[i] = int32(d.Int(math.MinInt32, math.MaxInt32))
	}
	rules, err := sim.RulesFrom(values)
	if err != nil {
		d.Fail(err)
	}
	return rules
}

func decodeText(d *wire.Decoder, maxRunes int) string {
	return label.Clean(d.Text(maxRunes*utf8.UTFMax), maxRunes)
}

// Players returns a name to show for each seat that has a panda.
func (h Header) Players() []string {
	names := []string{cmp.Or(h.Names[0], sim.Seat(0).Name()), cmp.Or(h.Names[1], sim.Seat(1).Name())}
	return names[:h.Setup.Rules.Players]
}
