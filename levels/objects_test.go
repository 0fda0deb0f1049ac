package levels

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestEveryWayToPlaceACrate(t *testing.T) {
	files := []string{
		"sets/things.tsx", `<tileset objectalignment="topleft"><tile id="4" class="Crate"/></tileset>`,
		"sets/things.tsj", `{"type":"tileset", "tiles":[{"id":4, "type":"crate"}]}`,
		"kit/shape.tx", `<template><object type="crate" width="32" height="32"/></template>`,
		"kit/other.tx", `<template><object class="boulder" width="10" height="10"/></template>`,
		"kit/tile.tx", `<template><tileset firstgid="1" source="../sets/things.tsj"/><object gid="5" width="32" height="32"/></template>`,
		"kit/wedge.tj", `{"type":"template","object":{"type":"crate","polygon":[{"x":0,"y":0},{"x":28,"y":5},{"x":-4,"y":30}]}}`,
		"kit/tile.tj", `{"type":"template", "tileset":{"firstgid":7, "source":"../sets/things.tsx"}, "object":{"gid":11}}`,
	}
	const tilesets = `<tileset firstgid="1"><tile id="2" type="crate"/></tileset><tileset firstgid="30" source="gone.tsx"/>
		<tileset firstgid="10" source="sets/things.tsx"/><tileset firstgid="20" source="sets\things.tsj"/>`
	for name, object := range map[string]string{
		"a point, by class":         `<object class="crate" x="112" y="160"><point/></object>`,
		"a rectangle, by type":      `<object type=" CRATE " x="96" y="128" width="32" height="32"/>`,
		"an ellipse, by name":       `<object class="wooden" name="Crate 12" x="102" y="150" width="20" height="10"><ellipse/></object>`,
		"class before name":         `<object class="crate" name="boulder" x="112" y="160"/>`,
		"hidden":                    `<object type="crate" visible="0" x="112" y="160"/>`,
		"turned":                    `<object type="crate" x="128" y="96" width="64" height="32" rotation="90"/>`,
		"a polygon":                 `<object type="crate" x="100" y="130"><polygon points="0,0 28,5 -4,30"/></object>`,
		"a turned polyline":         `<object type="crate" x="112" y="100" rotation="90"><polyline points="0,0 60,0"/></object>`,
		"a polygon of many corners": `<object type="crate" x="112" y="150"><polygon points="` + strings.Repeat("0.00000000000000000,10.0000000000000000 ", 99) + `"/></object>`,
		"a JSON template's polygon": `<object template="kit/wedge.tj" x="100" y="130"/>`,
		"fractions":                 `<object type="crate" x="111.667" y="159.75"/>`,
		"a little into the floor":   `<object type="crate" x="112" y="171"/>`,
		"a tile":                    `<object gid="3" x="96" y="160" width="32" height="32"/>`,
		"a flipped tile":            `<object gid="2147483651" x="96" y="160"/>`,
		"a tile that hangs":         `<object gid="14" x="96" y="128" width="32" height="32"/>`,
		"a tile of a JSON tileset":  `<object gid="24" x="96" y="160" width="32" height="32"/>`,
		"a tile of a lost tileset":  `<object gid="31" type="crate" x="96" y="160" width="32" height="32"/>`,
		"a template":                `<object template="kit/shape.tx" x="96" y="128"/>`,
		"a template, overridden":    `<object template="kit/other.tx" type="crate" x="96" y="150" width="32"/>`,
		"a template's tile":         `<object template="kit/tile.tx" x="96" y="160"/>`,
		"a JSON template's tile":    `<object template="kit/tile.tj" x="96" y="128"/>`,
		"by its layer":              `</objectgroup><objectgroup name="Crates" offsetx="12" offsety="-40"><object x="100" y="200"/>`,
	} {
		t.Run(name, func(t *testing.T) {
			a := load(t, tmx(tilesets, layer(`name="solid"`, room), "<objectgroup>"+object+"</objectgroup>"), files...)
			if !slices.Equal(a.Crates, []Point{{112, 160}}) {
				t.Errorf("the crates are %v", a.Crates)
			}
			wantProblems(t, a)
		})
	}
}

func TestObjectsThatCannotBeUsedAreReported(t *testing.T) {
	for object, problems := range map[string][]string{
		`<object id="7" type="palyer" x="50" y="50"/>`:              {`line 3, object 7: ignored, since "palyer" is not`},
		`<object x="50" y="50"/>`:                                   {"no class"},
		`<object type="boulder" x="50" y="190"/>`:                   {"in a wall, so it is moved"},
		`<object type="spawner" x="-30" y="160"/>`:                  {"outside the map, so it is moved"},
		`<object type="player" x="4000000" y="-99999"/>`:            {"ignored, since this player is outside the map"},
		`<object template="gone.tx"/>`:                              {`template "gone.tx" can't be read`, "no class"},
		`<object template="."/>`:                                    {"it is a folder", "no class"},
		`<object template="test.tmx"/>`:                             {"not a Tiled template", "no class"},
		`<object template="broken.tx"/>`:                            {"line 1, column 10: broken XML", "no class"},
		strings.Repeat(`<object type="player" x="50" y="160"/>`, 3): {"at most 2 players"},
	} {
		a := load(t, roomWith(object), "broken.tx", "<template")
		wantProblems(t, a, problems...)
		if err := a.Validate(); err != nil {
			t.Errorf("%s makes the map unplayable: %v", object, err)
		}
	}
	lost := tmx(`<tileset firstgid="1" source="gone.tsx"/><objectgroup><object gid="1"/></objectgroup>`)
	wantProblems(t, load(t, lost), `tileset "gone.tsx" can't be read`, "no class")
}

func TestPropsLeaveRoomForSlimes(t *testing.T) {
	a := load(t, roomWith(strings.Repeat(`<object type="crate" x="50" y="160"/><object type="boulder" x="150" y="160"/>`, 200)))
	if props := len(a.Crates) + len(a.Boulders); props != DefaultBodyLimit-reservedBodies || a.Validate() != nil {
		t.Errorf("there are %d props: %v", props, a.Validate())
	}
	if problems := a.Problems(); len(problems) != maxWarnings+1 || !strings.Contains(problems[0], "bodylimit of 128") {
		t.Errorf("the problems are %q", problems)
	}
}

func TestLinkedFilesHaveABudget(t *testing.T) {
	var objects, files []string
	for i := range 3 {
		objects = append(objects, fmt.Sprintf(`<object template="%d.tx" type="crate" x="50" y="160"/>`, i))
		files = append(files, fmt.Sprintf("%d.tx", i), "<template><object/></template>"+strings.Repeat(" ", 3<<20))
	}
	wantProblems(t, load(t, roomWith(slices.Repeat(objects, 5)...), files...), `"2.tx" can't be read: it is over the limit of 8 MB`)
}

func TestMissingStartsAndSpawnersArePlaced(t *testing.T) {
	const twoRooms = "..#..... ..#..... ..#..... ..#..... ..#..... ########"
	for _, c := range []struct{ name, text, lowestRow, problem string }{
		{"in the open", roomWith(), ".SP..P..", ""},
		{"beside the first player", roomWith(`<object type="player" x="16" y="160"/>`), "P..P..S.", ""},
		{"in the larger room", tmx(layer("", twoRooms)), "..#PS.P.", ""},
		{"walled off", tmx(layer("", twoRooms), `<objectgroup><object type="spawner" x="16" y="160"/></objectgroup>`), "S.#P..P.", "tile 0,4: this spawner is walled off"},
	} {
		a := load(t, c.text)
		if row := strings.Fields(a.Grid())[4]; row != c.lowestRow {
			t.Errorf("%s: the row is %s", c.name, row)
		}
		wantProblems(t, a, c.problem)
	}
}

func TestTheOrderOfObjectsDoesNotMatter(t *testing.T) {
	var objects []string
	for i, r := range slices.Repeat(roles[:], 2) {
		objects = append(objects, fmt.Sprintf(`<object type=%q x="%d" y="160"/>`, r.name, 30+25*i))
	}
	first := load(t, roomWith(objects...))
	slices.Reverse(objects)
	if second := load(t, roomWith(objects...)); first.Hash() != second.Hash() || second.Players[0].X != 30 {
		t.Errorf("%+v differs from %+v", first, second)
	}
}
