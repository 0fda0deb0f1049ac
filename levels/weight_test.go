package levels

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestAHeavyMapIsPointedOut(t *testing.T) {
	const limit, swarm = `<property name="bodylimit" value="768"/>`, `<property name="swarm" value="5000"/>`
	crates := func(count int) string {
		return "<objectgroup>" + strings.Repeat(`<object type="crate" x="112" y="160"/>`, count) + "</objectgroup>"
	}
	walls := layer(`name="solid"`, room)
	wantProblems(t, load(t, tmx("<properties>"+limit+swarm+"</properties>", walls)), "768 bodies crowd into 40 open tiles")
	wantProblems(t, load(t, tmx("<properties>"+limit+"</properties>", walls, crates(700))), "of its 700 props", "crowd into")
	wantProblems(t, load(t, tmx(walls, crates(30))), "29 props start inside others")
	wantProblems(t, load(t, tmx("<properties>"+limit+"</properties>", walls)))
}

func TestAHordeIsHeavyOnlyInAPitOrAmongManyFixtures(t *testing.T) {
	for i, c := range []struct {
		change func(*Arena)
		want   string
	}{
		{func(*Arena) {}, ""},
		{func(a *Arena) {
			clear(a.Cells)
			a.Cells[2], a.Cells[a.Width], a.Cells[a.Width+1] = Solid, Solid, Solid
			a.Spawners = []Point{{16, 32}}
		}, "crowd into 2 open tiles"},
		{func(a *Arena) { a.Parts = slices.Repeat([]Part{{Class: "plate"}}, 30) }, "560 slimes meet 42 props and devices"},
		{func(a *Arena) {
			a.Stage, a.Parts = &Stage{}, slices.Repeat([]Part{{Class: "hopper", Wave: 1, Count: 20}, {Class: "plate"}}, 30)
		}, "600 slimes meet 42 props and devices, so slimes must wait, and props move slowly; lower bodylimit or the foes' counts"},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			a := builtin(t, "horde")
			c.change(a)
			a.warnOfWeight()
			if got := strings.Join(a.warnings, "\n"); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
				t.Errorf("the warnings are %q; want %q", got, c.want)
			}
		})
	}
}
