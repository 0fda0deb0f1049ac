package sim

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/zeebo/xxh3"

	"backpaw/levels"
	"backpaw/rewind"
)

// BodySize is the length of a body's encoding.
const BodySize = 82

// MaxStateSize bounds the length of a snapshot's encoding.
const MaxStateSize = 256 + levels.MaxBodyLimit*BodySize

func (b *Body) fields(c *codec) {
	choice(c, "Kind", &b.Kind, Vacant, Boulder)
	field16(c, "Ref.Slot", &b.Ref.Slot)
	field16(c, "Ref.Generation", &b.Ref.Generation)
	choice(c, "Owner", &b.Owner, Nobody, Seats-1)
	choice(c, "Credit", &b.Credit, Nobody, Seats-1)
	choice(c, "Rewinder", &b.Rewinder, Nobody, Seats-1)
	field8(c, "ForcedTicks", &b.ForcedTicks)
	field8(c, "Toughness", &b.Toughness)
	field16(c, "MaxHealth", &b.MaxHealth)
	field16(c, "Struck[0]", &b.Struck[0])
	field16(c, "Struck[1]", &b.Struck[1])

	choice(c, "Time.Mode", &b.Time.Mode, rewind.Normal, rewind.Replaying)
	field32(c, "Time.Past", &b.Time.Past)
	field32(c, "Time.Future", &b.Time.Future)
	field32(c, "Time.Depth", &b.Time.Depth)

	field32(c, "Pos.X", &b.Pos.X)
	field32(c, "Pos.Y", &b.Pos.Y)
	field32(c, "Vel.X", &b.Vel.X)
	field32(c, "Vel.Y", &b.Vel.Y)
	field32(c, "Angle", &b.Angle)
	field32(c, "Spin", &b.Spin)
	fieldBool(c, "Grounded", &b.Grounded)
	field32(c, "Thaw.X", &b.Thaw.X)
	field32(c, "Thaw.Y", &b.Thaw.Y)
	choice(c, "Action", &b.Action, Idle, Dying)
	field32(c, "ActionTick", &b.ActionTick)
	field16(c, "Health", &b.Health)
	field16(c, "RestTicks", &b.RestTicks)
	fieldBool(c, "FacesLeft", &b.FacesLeft)
	field8(c, "FreezeTicks", &b.FreezeTicks)
	field8(c, "ShieldTicks", &b.ShieldTicks)
	fieldBool(c, "Balked", &b.Balked)
	field8(c, "Chain", &b.Chain)
	field8(c, "CoyoteTicks", &b.CoyoteTicks)
	field8(c, "JumpBufferTicks", &b.JumpBufferTicks)
	field8(c, "PunchBufferTicks", &b.PunchBufferTicks)
	field8(c, "ComboTicks", &b.ComboTicks)
	choice(c, "NextPunch", &b.NextPunch, Idle, Dying)
	fieldBool(c, "Jumping", &b.Jumping)
}

func (p *Player) fields(c *codec) {
	field16(c, "Held", &p.Held)
	field16(c, "Swing", &p.Swing)
	field32(c, "Meter", &p.Meter)
	fieldBool(c, "Rewinding", &p.Rewinding)
	field32(c, "OwedTicks", &p.OwedTicks)
	field32(c, "HelpTicks", &p.HelpTicks)
	field32(c, "ReloadTicks", &p.ReloadTicks)
	field32(c, "RespiteTicks", &p.RespiteTicks)
	field32(c, "Kills", &p.Kills)
	field32(c, "Rewinds", &p.Rewinds)
	field32(c, "Rounds", &p.Rounds)
}

// fields lists all of a snapshot but its players and bodies.
func (s *State) fields(c *codec) {
	field32(c, "Tick", &s.Tick)
	field64(c, "Random", &s.Random)
	field16(c, "Births", &s.Births)
	field32(c, "Wave.Number", &s.Wave.Number)
	field32(c, "Wave.Level", &s.Wave.Level)
	field32(c, "Wave.BreatherTicks", &s.Wave.BreatherTicks)
	field32(c, "Wave.Waiting", &s.Wave.Waiting)
	field32(c, "Wave.SpawnCharge", &s.Wave.SpawnCharge)
	field32(c, "Wave.QuietTicks", &s.Wave.QuietTicks)
	field32(c, "DefeatTicks", &s.DefeatTicks)
	fieldBool(c, "Ended", &s.Ended)
	choice(c, "Winner", &s.Winner, Nobody, Seats-1)
	choice(c, "Lesson", &s.Lesson, NoLesson, LessonDone)
	field32(c, "LessonProgress", &s.LessonProgress)
}

// carry takes a whole snapshot through a codec.
func (s *State) carry(c *codec) {
	s.fields(c)
	for i := range s.Players {
		s.Players[i].fields(c)
	}
	count := uint16(len(s.Bodies))
	field16(c, "count", &count)
	if c.job == reading {
		if count > levels.MaxBodyLimit || int(count)*BodySize != len(c.data) {
			c.bad = true
			return
		}
		s.Bodies = slices.Grow(s.Bodies[:0], int(count))[:count]
	}
	for i := range s.Bodies {
		s.Bodies[i].fields(c)
	}
}

// Append adds the snapshot's canonical encoding to data.
func (s *State) Append(data []byte) []byte {
	c := codec{data: data}
	s.carry(&c)
	return c.data
}

// Read is the inverse of Append, and reuses the snapshot's memory. It is safe
// on any bytes, but a snapshot from a stranger is only fit for [Diff].
func (s *State) Read(data []byte) error {
	c := codec{job: reading, data: data}
	if s.carry(&c); c.bad {
		return errors.New("the snapshot is damaged, or from other rules")
	}
	return nil
}

// Append adds the body's canonical encoding, of BodySize bytes, to data.
func (b *Body) Append(data []byte) []byte {
	c := codec{data: data}
	b.fields(&c)
	return c.data
}

// Read is the inverse of Append.
func (b *Body) Read(data []byte) error {
	c := codec{job: reading, data: data}
	if b.fields(&c); c.bad || len(c.data) > 0 {
		return errors.New("the body is damaged, or from other rules")
	}
	return nil
}

// Checksum hashes a snapshot's canonical encoding.
func (w *World) Checksum(s *State) uint64 {
	w.encoded = s.Append(w.encoded[:0])
	return xxh3.Hash(w.encoded)
}

// Diff names the first body and field in which two snapshots differ. If all
// bodies agree, it names the first other field that doesn't.
func Diff(a, b *State) (where string, differ bool) {
	for slot := range max(len(a.Bodies), len(b.Bodies)) {
		ours, theirs := a.inSlot(slot), b.inSlot(slot)
		if name := firstDifference(ours.fields, theirs.fields); name != "" {
			return fmt.Sprintf("body %d (%v), field %s", slot, max(ours.Kind, theirs.Kind), name), true
		}
	}
	for seat := range a.Players {
		if name := firstDifference(a.Players[seat].fields, b.Players[seat].fields); name != "" {
			return fmt.Sprintf("player %d, field %s", seat, name), true
		}
	}
	if name := firstDifference(a.fields, b.fields); name != "" {
		return "the match, field " + name, true
	}
	if len(a.Bodies) != len(b.Bodies) {
		return "the match, field Bodies", true
	}
	return "", false
}

func (s *State) inSlot(slot int) *Body {
	if slot < len(s.Bodies) {
		return &s.Bodies[slot]
	}
	return &Body{}
}

func firstDifference(a, b func(*codec)) (name string) {
	var ours, theirs codec
	a(&ours)
	b(&theirs)
	if bytes.Equal(ours.data, theirs.data) {
		return ""
	}
	namer := codec{job: naming}
	for ours.data[namer.offset] == theirs.data[namer.offset] {
		namer.offset++
	}
	a(&namer)
	return namer.name
}
