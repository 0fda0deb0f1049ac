package levels

import (
	"strings"
	"testing"
)

// terrainOf draws an arena without its objects, with spaces between the rows.
func terrainOf(a *Arena) string {
	bare := Arena{Width: a.Width, Height: a.Height, Cells: a.Cells}
	return strings.Join(strings.Fields(bare.Grid()), " ")
}

func TestLayersBecomeTerrain(t *testing.T) {
	a, b := "#.", ".#"
	for _, c := range []struct{ name, layers, topRow, problem string }{
		{"by name, in any case", layer(`name=" SOLID "`, a) + layer(`name="Platforms"`, b), "#=", ""},
		{"class before name", layer(`class="platforms" name="solid"`, a), "=.", ""},
		{"others are scenery", layer(`name="solid"`, a) + layer(`name="trees"`, b), "#.", ""},
		{"solid wins", layer(`name="solid"`, a) + layer(`name="platforms"`, "##"), "#=", ""},
		{"hidden but named", layer(`name="solid" visible="0"`, a), "#.", ""},
		{"unnamed", layer(`name="x"`, a) + layer(`name="y"`, b), "##", ""},
		{"unnamed and hidden", layer(`name="x"`, a) + layer(`name="y" visible="0"`, b), "#.", ""},
		{"in a hidden group", layer("", a) + `<group visible="0"><group>` + layer(`visible="1"`, b) + "</group></group>", "#.", ""},
		{"by the nearest group", `<group name="solid">` + layer("", a) + `<group class="platforms">` + layer("", b) + "</group></group>", "#=", ""},
		{"offsets add up", `<group offsetx="64">` + layer(`offsetx="-32"`, a) + "</group>", ".#", ""},
		{"a part of a tile", layer(`offsetx="20"`, a), ".#", "rounded"},
		{"moved off the map", layer(`offsetx="-32"`, "##"), "#.", ""},
		{"from a script", `<layer width="2.0" height="1"><data encoding="csv">7.0, -2147483647,</data></layer>`, "##", ""},
		{"image layers", `<imagelayer name="solid"><image source="gone.png"/></imagelayer>` + layer("", a), "#.", ""},
		{"platforms alone", layer(`name="platforms"`, a) + layer(`name="ground"`, b), "=.", `"ground": it is only scenery`},
		{"a near miss", layer(`name="solid"`, a) + layer(`name="platform"`, b), "#.", `called "platforms"`},
	} {
		t.Run(c.name, func(t *testing.T) {
			arena := load(t, tmx(c.layers))
			if got := terrainOf(arena); got != c.topRow+"......"+strings.Repeat(" ........", 5) {
				t.Errorf("the terrain is %s", got)
			}
			wantProblems(t, arena, c.problem)
		})
	}
}

func TestAnInfiniteMapIsCropped(t *testing.T) {
	const box = "#### #..# #..# #..# #..# #..# ####"
	sky := strings.Repeat("... ", skyRows)
	for _, c := range []struct{ name, layers, want string }{
		{"a closed box", chunked("solid", -16, -32, box), box},
		{"scenery doesn't count", chunked("solid", 90, 0, box) + chunked("stars", -900, 0, "#"), box},
		{"a floor gets a sky", chunked("solid", 40, 40, "..... .###."), sky + "###"},
		{"switched from a fixed size", chunked("solid", 0, 0, room), strings.Join(strings.Fields(room), " ")},
		{"objects count", chunked("solid", -3, 0, "#") + `<objectgroup><object type="crate" x="-16" y="32"/></objectgroup>`, sky + "#.."},
		{"nothing", `<layer name="solid"><data encoding="csv"/></layer>`, strings.TrimSpace(strings.Repeat("........ ", 6))},
	} {
		if got := terrainOf(load(t, infinite(c.layers))); got != c.want {
			t.Errorf("%s: the terrain is %s", c.name, got)
		}
	}

	// Unaligned, the largest map overhangs into a ninth chunk of 16.
	wide := strings.Repeat(".", 8) + strings.Repeat("#", MaxSide) + strings.Repeat(".", 8)
	if a := load(t, infinite(chunked("solid", -16, 0, wide))); a.Width != MaxSide || a.SolidCount() != MaxSide {
		t.Errorf("the widest map is %d wide, with %d solid cells", a.Width, a.SolidCount())
	}
}

func TestProperties(t *testing.T) {
	a := load(t, tmx(`<properties><property name=" Name">My
	 own&#x202e;&#x9b; place</property><property name="THEME" value=" Cavern"/>
	<property name="BodyLimit" type="float" value="768.0"/><property name="swarm" value=" 250 "/></properties>`))
	if a.Name != "My own place" || a.Theme != "cavern" || a.BodyLimit != 768 || a.Swarm != 250 {
		t.Errorf("they are %q, %q, %d and %d", a.Name, a.Theme, a.BodyLimit, a.Swarm)
	}
	if a = load(t, tmx()); a.Name != "test" || a.Theme != "" || a.BodyLimit != DefaultBodyLimit || a.Swarm != 100 {
		t.Errorf("the defaults are %q, %q, %d and %d", a.Name, a.Theme, a.BodyLimit, a.Swarm)
	}
	a = load(t, `{"orientation":"orthogonal", "width":4, "height":4, "tilewidth":8, "tileheight":8, "properties":{"swarm":50}}`)
	if a.Swarm != 50 {
		t.Errorf("in old JSON the swarm is %d", a.Swarm)
	}
}

func TestAMapWithNoRoomLoadsButIsNotPlayable(t *testing.T) {
	for _, picture := range []string{
		strings.Repeat("######## ", 6),
		strings.Repeat("........ ######## ", 3),
		strings.Repeat("###.#### ", 6),
	} {
		a := load(t, tmx(layer("", picture)))
		wantError(t, a.Validate(), "test.tmx: there is no room for both pandas")
		wantProblems(t, a, `Every visible layer counted as solid, since none is called "solid"`)
		if err := load(t, tmx(layer(`name="solid"`, picture))).Validate(); err == nil || strings.Contains(err.Error(), "layer") {
			t.Errorf("with a solid layer the problem is %v", err)
		}
		if a.SolidCount() != strings.Count(picture, "#") {
			t.Errorf("it has %d solid cells", a.SolidCount())
		}
	}
	for _, picture := range []string{"###..### ###..###", "#.####.# #.####.#"} {
		if err := load(t, tmx(layer("", picture+strings.Repeat(" ########", 4)))).Validate(); err != nil {
			t.Errorf("%s has just room, but: %v", picture, err)
		}
	}
}
