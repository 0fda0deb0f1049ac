package levels

import (
	"fmt"
	"strconv"
	"strings"
)

// flagSetting is a field of Part that is a bool property in a map.
type flagSetting struct {
	name string
	in   func(*Part) *bool
}

// numberSetting is a field of Part that is a number in a map.
type numberSetting struct {
	name   string
	isTime bool // seconds in the map, and ticks in the Part
	in     func(*Part) *int32
}

// These tables drive reading, checking and the encoding, which has them in this order.
var (
	flagSettings = [...]flagSetting{
		{"timeless", func(p *Part) *bool { return &p.Timeless }},
		{"inverted", func(p *Part) *bool { return &p.Inverted }},
		{"latches", func(p *Part) *bool { return &p.Latches }},
		{"either", func(p *Part) *bool { return &p.Either }},
		{"card", func(p *Part) *bool { return &p.Card }},
	}
	numberSettings = [...]numberSetting{
		{"seconds", true, func(p *Part) *int32 { return &p.Ticks }},
		{"on", true, func(p *Part) *int32 { return &p.OnTicks }},
		{"delay", true, func(p *Part) *int32 { return &p.DelayTicks }},
		{"loop", true, func(p *Part) *int32 { return &p.LoopTicks }},
		{"wave", false, func(p *Part) *int32 { return &p.Wave }},
		{"count", false, func(p *Part) *int32 { return &p.Count }},
	}
)

// show writes a value as a map has it.
func (s numberSetting) show(value int32) string {
	if s.isTime {
		return seconds(value)
	}
	return strconv.Itoa(int(value))
}

// seconds writes ticks to the nearest hundredth, which tells any two apart.
func seconds(ticks int32) string {
	sign, hundredths := "", int64(ticks)*100
	if ticks < 0 {
		sign, hundredths = "-", -hundredths
	}
	hundredths = (hundredths + ticksPerSecond/2) / ticksPerSecond
	text := fmt.Sprintf("%s%d.%02d", sign, hundredths/100, hundredths%100)
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

// flags packs a part's flags into a number, the first in the lowest bit.
func (p *Part) flags() (bits int32) {
	for i, s := range flagSettings {
		if *s.in(p) {
			bits |= 1 << i
		}
	}
	return bits
}

// limits returns the range of a number that the part's class has, and the
// reason for it if the part's other settings narrow it.
func (p *Part) limits(c class, setting string) (least, most int32, why string) {
	switch {
	case setting == "seconds" && c.name == "lift":
		return p.tripTicks(maxLiftSpeed), maxTicks, ", for a track of this length"
	case setting == "seconds" && c.name == "clock":
		return 2, maxTicks, ""
	case setting == "seconds":
		return 1, maxTicks, ""
	case setting == "on":
		return 1, p.Ticks - 1, ", to be less than its seconds"
	case setting == "delay" && c.name == "clock":
		return 0, p.Ticks - 1, ", to be less than its seconds"
	case setting == "delay":
		return 0, maxTicks, ""
	case setting == "loop" && p.LoopTicks != 0:
		return minLoopTicks, maxLoopTicks, ", or 0 for no loop"
	case setting == "wave":
		return 0, maxWaves, ""
	case setting == "count" && c.family == boss:
		return 1, 1, " for a boss"
	case setting == "count" && p.Wave == 0:
		return 1, 1, " for a foe with no wave"
	case setting == "count":
		return 1, maxCount, ""
	}
	return 0, 0, ""
}

// tripTicks returns the least time in which a lift covers its track, at a speed in pixels a tick.
func (p *Part) tripTicks(speed int32) int32 {
	ticks := int32(1)
	for length := distanceSquared(p.At, p.To); ticks < maxTicks && ticks*speed*ticks*speed < length; {
		ticks++
	}
	return ticks
}
