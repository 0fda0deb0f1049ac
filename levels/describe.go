package levels

import (
	"fmt"
	"slices"
	"strings"
)

// Describe returns lines about the stage and the parts, to go under
// [Arena.Grid]: a legend, each part's settings, and the wiring. An arena that
// has neither has none.
func (a *Arena) Describe() (lines []string) {
	if len(a.Parts) > 0 {
		lines = append(lines, "Legend: "+a.legend())
	}
	if a.Stage != nil {
		lines = append(lines, "Stage: "+a.Stage.describe())
	}
	if len(a.Parts) == 0 || len(a.Parts) > maxParts {
		return lines
	}
	lines = append(lines, "Parts:")
	var wires []string
	for i, p := range a.Parts {
		line := fmt.Sprintf("%4d  %s", i, strings.Join(append([]string{p.label()}, p.describeSettings()...), ", "))
		if place := a.placeOf(i); place != p.label() {
			line += " (" + place + ")"
		}
		lines = append(lines, line)
		if sources := a.describeSources(int32(i)); sources != "" {
			wires = append(wires, fmt.Sprintf("  %s -> %s %d", sources, classNamed(p.Class).name, i))
		}
	}
	if len(wires) > 0 {
		lines = append(append(lines, "Wiring:"), wires...)
	}
	return lines
}

// legend explains the symbols that are in the grid.
func (a *Arena) legend() string {
	entries := []string{"# solid", "= platform"}
	for _, r := range roles {
		entries = append(entries, string(r.symbol)+" "+r.name)
	}
	for _, c := range classes {
		if c.family == device || c.family == prize {
			entries = append(entries, string(c.symbol)+" "+c.name)
		}
	}
	entries = append(entries, string(stopSymbol)+" lift's stop", string(slimeSymbol)+" slime", string(bossSymbol)+" boss")
	grid := a.Grid()
	return strings.Join(slices.DeleteFunc(entries, func(entry string) bool { return !strings.Contains(grid, entry[:1]) }), "  ")
}

func (s *Stage) describe() string {
	feat := s.Feat
	if slices.Contains(featsOfAtMost, feat) {
		feat = fmt.Sprintf("%s, at most %d", feat, s.FeatCount)
	} else if slices.Contains(featsOfAtLeast, feat) {
		feat = fmt.Sprintf("%s, at least %d", feat, s.FeatCount)
	}
	facts := []string{s.Kind, fmt.Sprint("level ", s.Level), "par " + seconds(s.ParTicks) + " s", "feat " + feat}
	if s.Bubble {
		facts = append(facts, "scope bubble")
	}
	if s.Backlash {
		facts = append(facts, "matrix backlash")
	}
	return strings.Join(facts, "; ")
}

func (p *Part) describeSettings() (facts []string) {
	if classNamed(p.Class).most != (size{}) {
		facts = append(facts, fmt.Sprintf("%d×%d", p.Width, p.Height))
	}
	if p.To != (Point{}) {
		facts = append(facts, "to "+p.To.tile())
	}
	for _, s := range numberSettings {
		if value := *s.in(p); value != 0 && (s.name != "count" || value != 1) {
			facts = append(facts, s.name+" "+s.show(value))
		}
	}
	for _, s := range flagSettings {
		if *s.in(p) {
			facts = append(facts, s.name)
		}
	}
	return facts
}

// describeSources says what powers a part, if anything does.
func (a *Arena) describeSources(target int32) string {
	var sources []string
	for i, p := range a.Parts {
		if slices.Contains(p.Targets, target) {
			sources = append(sources, fmt.Sprint(classNamed(p.Class).name, " ", i))
		}
	}
	if a.Parts[target].Either {
		return strings.Join(sources, " or ")
	}
	return strings.Join(sources, " and ")
}
