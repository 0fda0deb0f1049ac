package levels

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// isSource reports whether a part can be on, and so power others.
func (p *Part) isSource(c class) bool { return c.wiring&sends != 0 && (!c.isFoe() || p.Wave != 0) }

func (a *Arena) hasPart(index int32) bool { return index >= 0 && int(index) < len(a.Parts) }

func (a *Arena) wireFault(p *Part, c class) error {
	switch {
	case len(p.Targets) > 0 && !p.isSource(c):
		return fmt.Errorf("this %s has wires, but gives no power", c.name)
	case len(p.Targets) > maxWires:
		return fmt.Errorf("this %s has %d wires, over the limit of %d; wire it to a gate, and that gate to the rest", c.name, len(p.Targets), maxWires)
	}
	for i, target := range p.Targets {
		switch {
		case !a.hasPart(target) || classNamed(a.Parts[target].Class).wiring&takes == 0:
			return fmt.Errorf("this %s is wired to what is not a %s", c.name, classNames(takes))
		case i > 0 && target <= p.Targets[i-1]:
			return errors.New("its wires are out of order")
		}
	}
	return nil
}

// loopFault names the parts of a loop of wires, if there is one.
func (a *Arena) loopFault() error {
	visited := make([]bool, len(a.Parts))
	for start := range int32(len(a.Parts)) {
		if loop := a.loopFrom(start, nil, visited); loop != nil {
			var places []string
			for _, i := range loop {
				places = append(places, a.placeOf(int(i)))
			}
			return fmt.Errorf("its wires make a loop: %s -> back to the first; remove one of these wires", strings.Join(places, " -> "))
		}
	}
	return nil
}

// loopFrom searches depth first, from a part that was reached by a path.
func (a *Arena) loopFrom(part int32, path []int32, visited []bool) []int32 {
	if at := slices.Index(path, part); at >= 0 {
		return path[at:]
	}
	if !a.hasPart(part) || visited[part] {
		return nil
	}
	visited[part] = true
	for _, target := range a.Parts[part].Targets {
		if loop := a.loopFrom(target, append(path, part), visited); loop != nil {
			return loop
		}
	}
	return nil
}

// compareUnwired orders parts by all but their wires: by class, then from the bottom up.
func compareUnwired(p, q *Part) int {
	if order := cmp.Or(cmp.Compare(classNumber(p.Class), classNumber(q.Class)), cmp.Compare(q.At.Y, p.At.Y)); order != 0 {
		return order
	}
	return slices.Compare(p.numbers(), q.numbers())
}
