package levels

import "slices"

// Beyond these a map can ask more of a tick than the rules give it. It still plays, but visibly held back.
const (
	heavyProps    = 120 // all that the usual body limit has room for
	heavyHeap     = 24  // props that start inside others
	heavyFixtures = 40  // props and devices, in a swarm
	cellsPerBody  = 2

	peakWave = 28 // slimes, at the usual swarm
)

// warnOfWeight points out a heavy map, by each of its causes.
func (a *Arena) warnOfWeight() {
	if len(a.Parts) > maxParts {
		return
	}
	props := a.propBoxes()
	if len(props) > heavyProps {
		a.warn("it is heavy: of its %d props only a few dozen can move at once, so a large fall is slow and jerky; keep to %d, in separate stacks", len(props), heavyProps)
	} else if heaped := countHeaped(props); heaped > heavyHeap {
		a.warn("it is heavy: %d props start inside others, so they come apart slowly; move them clear of each other", heaped)
	}

	fixtures, lessen := len(props), "lower bodylimit or swarm"
	for _, p := range a.Parts {
		if family := classNamed(p.Class).family; family == device || family == prize {
			fixtures++
		}
	}
	if a.Stage != nil {
		lessen = "lower bodylimit or the foes' counts"
	}
	slimes := min(a.mostSlimes(), int(a.BodyLimit)-fixtures)
	switch bodies, open := slimes+len(props), a.roomForSlimes(); {
	case bodies > DefaultBodyLimit && bodies*cellsPerBody > open:
		a.warn("it is heavy: up to %d bodies crowd into %d open tiles, so slimes must wait, and may pass through each other; %s, or make more room", bodies, open, lessen)
	case slimes > DefaultBodyLimit && fixtures > heavyFixtures:
		a.warn("it is heavy: up to %d slimes meet %d props and devices, so slimes must wait, and props move slowly; %s, or keep to %d props and devices",
			slimes, fixtures, lessen, heavyFixtures)
	}
}

// propBoxes returns where each prop starts, also those that are parts.
func (a *Arena) propBoxes() (boxes []box) {
	for _, r := range roles {
		for _, foot := range *r.points(a) {
			if r.isProp {
				boxes = append(boxes, r.boxAt(foot))
			}
		}
	}
	for _, p := range a.Parts {
		if classNamed(p.Class).family == prop {
			boxes = append(boxes, p.box())
		}
	}
	return boxes
}

// countHeaped counts the boxes that have their middle inside an earlier one.
func countHeaped(boxes []box) (count int) {
	for i, b := range boxes {
		x, y := (b.left+b.right)/2, (b.top+b.bottom)/2
		if slices.ContainsFunc(boxes[:i], box{x, y, x + 1, y + 1}.overlaps) {
			count++
		}
	}
	return count
}

// mostSlimes returns the size of the largest wave, for two pandas.
func (a *Arena) mostSlimes() (most int) {
	if a.Stage == nil {
		return peakWave * int(a.Swarm) / 100
	}
	byWave := map[int32]int{}
	for _, p := range a.Parts {
		byWave[p.Wave] += int(p.Count)
		most = max(most, byWave[p.Wave])
	}
	return most
}

// roomForSlimes counts the open cells of the chambers in which they come. A stage's come to its pandas.
func (a *Arena) roomForSlimes() (cells int) {
	places, chamber := a.Spawners, a.chambers()
	if a.Stage != nil {
		places = a.Players
	}
	entered := map[int]bool{}
	for _, p := range places {
		entered[chamber[a.cellOf(p)]] = true
	}
	for _, number := range chamber {
		if entered[number] {
			cells++
		}
	}
	return cells
}
