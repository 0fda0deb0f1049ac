package levels

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// partFaults returns all that keeps the parts and the stage from being played.
func (a *Arena) partFaults() (faults []error) {
	if len(a.Parts) > maxParts {
		return []error{fmt.Errorf("it has %d parts, over the limit of %d; remove some, or give one foe a count in place of several", len(a.Parts), maxParts)}
	}
	for i := range a.Parts {
		if fault := a.partFault(i); fault != nil {
			faults = append(faults, fmt.Errorf("%s: %w", a.placeOf(i), fault))
		}
	}
	if bodies := a.propCount() + a.partBodies(); a.partBodies() > 0 && bodies > int(a.BodyLimit)-reservedBodies {
		faults = append(faults, fmt.Errorf("it starts with %d parts and props, and a bodylimit of %d leaves room for %d; raise the map property bodylimit",
			bodies, a.BodyLimit, a.BodyLimit-reservedBodies))
	}
	if a.Stage != nil {
		faults = append(faults, a.stageFaults()...)
	}
	return faults
}

// partBodies counts the parts that are there from the start.
func (a *Arena) partBodies() (count int) {
	for _, p := range a.Parts {
		if p.Wave == 0 {
			count++
		}
	}
	return count
}

// placeOf says where to find a part: in its file, if it came from one.
func (a *Arena) placeOf(i int) string {
	if len(a.places) == len(a.Parts) {
		return a.places[i]
	}
	return a.Parts[i].label()
}

func (p *Part) label() string {
	return cmp.Or(classNamed(p.Class).name, "part") + " at " + p.At.tile()
}

// tile names the cell that holds the feet of a thing at p.
func (p Point) tile() string { return fmt.Sprintf("tile %d,%d", p.X/TileSize, (p.Y-1)/TileSize) }

func (a *Arena) partFault(i int) error {
	p := &a.Parts[i]
	c := classNamed(p.Class)
	switch {
	case c.name == "":
		return fmt.Errorf("its class, %.40q, is unknown", p.Class)
	case c.needsStage() && a.Stage == nil:
		return fmt.Errorf("only a stage can have this %s", c.name)
	case c.wiring&takes != 0 && slices.ContainsFunc(a.Parts[:i], func(q Part) bool { return compareUnwired(p, &q) == 0 }):
		// Nothing but the order of a file could tell wires to the one from wires to the other.
		return fmt.Errorf("this %s lies exactly on another like it; delete one", c.name)
	}
	return cmp.Or(p.sizeFault(c), a.positionFault(p, c), p.settingFault(c), p.timeFault(c), a.wireFault(p, c))
}

func (p *Part) sizeFault(c class) error {
	most := cmp.Or(c.most, c.least)
	switch {
	case p.Width > most.width || p.Height > most.height:
		return fmt.Errorf("this %s is %d×%d pixels, over the limit of %d×%d; make it smaller", c.name, p.Width, p.Height, most.width, most.height)
	case p.Width < c.least.width || p.Height < c.least.height:
		return fmt.Errorf("this %s is %d×%d pixels, and must be at least %d×%d", c.name, p.Width, p.Height, c.least.width, c.least.height)
	}
	return nil
}

func (a *Arena) positionFault(p *Part, c class) error {
	isLift, area := c.name == "lift", p.box()
	switch {
	case !a.contains(p.At) || !a.holds(area):
		return fmt.Errorf("this %s, of %d×%d pixels, is not wholly inside the map; move it in", c.name, p.Width, p.Height)
	case c.isBody() && !a.fits(c.room(), p.At):
		return fmt.Errorf("this %s is in a wall; give it %d×%d pixels of room", c.name, p.Width, p.Height)
	case c.name == "gate" && (area.left|area.top|area.right|area.bottom)%TileSize != 0:
		return errors.New("this gate doesn't fill whole tiles")
	case !isLift && p.To != Point{}:
		return errors.New("only a lift has a track")
	case isLift && p.To == Point{}:
		return errors.New(`this lift has nowhere to go; add a stop, and give the lift a property "to", of type object, that points at it`)
	case isLift && p.To == p.At:
		return errors.New("this lift's stop is where the lift is; move the stop")
	case isLift && (!a.contains(p.To) || !a.holds(boxAt(p.To, p.Width, p.Height))):
		return fmt.Errorf("at its stop this lift, of %d×%d pixels, is not wholly inside the map; move the stop in", p.Width, p.Height)
	}
	return nil
}

func (p *Part) settingFault(c class) error {
	for _, s := range flagSettings {
		if *s.in(p) && !c.has(s.name) {
			return fmt.Errorf("this %s can't have %q", c.name, s.name)
		}
	}
	for _, s := range numberSettings {
		value := *s.in(p)
		if !c.has(s.name) {
			if value != 0 {
				return fmt.Errorf("this %s can't have %q", c.name, s.name)
			}
			continue
		}
		if least, most, why := p.limits(c, s.name); value < least || value > most {
			allowed := s.show(least)
			if least != most {
				allowed = "from " + allowed + " to " + s.show(most)
			}
			return fmt.Errorf("this %s's %q is %s, but must be %s%s", c.name, s.name, s.show(value), allowed, why)
		}
	}
	return nil
}

// timeFault finds settings that don't go together.
func (p *Part) timeFault(c class) error {
	switch loops := p.LoopTicks != 0; {
	case p.Timeless && loops:
		return fmt.Errorf(`this %s has both "timeless" and "loop"; keep one`, c.name)
	case c.family == prop && !p.Timeless && !loops:
		return fmt.Errorf("this %s is a part, but is not timeless and has no loop", c.name)
	case p.Wave != 0 && (p.Timeless || loops):
		return fmt.Errorf(`this %s comes in a wave, so it can't have "timeless" or "loop"; remove that, or its wave`, c.name)
	case c.isFoe() && p.Wave == 0 && p.DelayTicks != 0:
		return fmt.Errorf(`this %s is there from the start, so it can't have "delay"; remove that, or give it a wave`, c.name)
	}
	return nil
}

// isSource reports whether a part can be on, and so power others.
func (p *Part) isSource(c class) bool { return c.wiring&sends != 0 && (!c.isFoe() || p.Wave != 0) }

func (a *Arena) wireFault(p *Part, c class) error {
	switch {
	case len(p.Targets) > 0 && !p.isSource(c):
		return fmt.Errorf("this %s has wires, but gives no power", c.name)
	case len(p.Targets) > maxWires:
		return fmt.Errorf("this %s has %d wires, over the limit of %d; wire it to a gate, and that gate to the rest", c.name, len(p.Targets), maxWires)
	}
	for i, target := range p.Targets {
		switch {
		case target < 0 || int(target) >= len(a.Parts) || classNamed(a.Parts[target].Class).wiring&takes == 0:
			return fmt.Errorf("this %s is wired to what is not a %s", c.name, classNames(takes))
		case i > 0 && target <= p.Targets[i-1]:
			return errors.New("its wires are out of order")
		}
	}
	return nil
}
