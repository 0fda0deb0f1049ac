package sim

import (
	"bytes"
	"fmt"
)

// Diff names the first body and field in which two snapshots differ. If all
// bodies agree, it names the first other field that doesn't.
func (e Encoding) Diff(a, b *State) (where string, differ bool) {
	for slot := range max(len(a.Bodies), len(b.Bodies)) {
		ours, theirs := a.inSlot(slot), b.inSlot(slot)
		if name := e.firstDifference(ours.fields, theirs.fields); name != "" {
			return fmt.Sprintf("body %d (%v), field %s", slot, max(ours.Kind, theirs.Kind), name), true
		}
	}
	for seat := range e.seats {
		if name := e.firstDifference(a.Players[seat].fields, b.Players[seat].fields); name != "" {
			return fmt.Sprintf("player %d, field %s", seat, name), true
		}
	}
	if name := e.firstDifference(a.fields, b.fields); name != "" {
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

func (e Encoding) firstDifference(a, b func(*codec)) (name string) {
	ours, theirs := codec{Encoding: e}, codec{Encoding: e}
	a(&ours)
	b(&theirs)
	if bytes.Equal(ours.data, theirs.data) {
		return ""
	}
	namer := codec{Encoding: e, job: naming}
	for ours.data[namer.offset] == theirs.data[namer.offset] {
		namer.offset++
	}
	a(&namer)
	return namer.name
}
