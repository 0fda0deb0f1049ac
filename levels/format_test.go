package levels

import (
	"encoding/hex"
	"slices"
	"strings"
	"testing"

	"backpaw/net/wire"
)

func withFormat(value string, objects ...string) string {
	properties := `<properties><property name="format" value="` + value + `"/></properties>`
	return tmx(properties, layer(`name="solid"`, room), "<objectgroup>"+strings.Join(objects, "\n")+"</objectgroup>")
}

const (
	aPlank  = `<object type="plank" x="128" y="160"/>`
	aPillar = `<object type="pillar" x="128" y="144"/>`
	aPlayer = `<object type="player" x="60" y="160"/>`
)

func TestAMapOptsInToNewParts(t *testing.T) {
	a := load(t, withFormat("2", aPlank, aPillar))
	wantProblems(t, a)
	wantRoundTrip(t, a)
	if a.Format() != 2 || !slices.Equal(a.Planks, []Point{{128, 160}}) || !slices.Equal(a.Pillars, []Point{{128, 144}}) {
		t.Errorf("it is %+v", a)
	}

	a = load(t, withFormat("2", slices.Repeat([]string{aPlayer}, 5)...))
	wantProblems(t, a, "at most 4 players")
	wantRoundTrip(t, a)
	if a.Format() != 2 || len(a.Players) != 4 {
		t.Errorf("it is %+v", a)
	}
	wantProblems(t, load(t, withFormat("3", aPlank)), "upgrade")
}

func TestNewWordsMeanNothingInAnOldMap(t *testing.T) {
	plain := load(t, roomWith(aPlayer, aPlayer))
	for text, problems := range map[string][]string{
		roomWith(aPlayer, aPlayer, aPlank):           {"format 1 has no plank; to make it one, set the map property format to 2"},
		roomWith(aPlayer, aPlayer, aPlayer):          {"for up to 4, set the map property format to 2"},
		withFormat("png", aPlayer, aPlayer, aPillar): {`"png" is not 1 or 2`, "has no pillar"},
		withFormat("2", aPlayer, aPlayer):            {},
	} {
		a := load(t, text)
		wantProblems(t, a, problems...)
		if a.Format() != 1 || a.Hash() != plain.Hash() {
			t.Errorf("%q: it became %+v", problems, a)
		}
	}
	if a := load(t, roomWith(`<object type="pillar" name="crate" x="112" y="160"/>`)); len(a.Crates) != 1 {
		t.Error("a crate whose class is a new word is no longer a crate")
	}
}

func TestFormat2HasOneEncoding(t *testing.T) {
	a := &Arena{
		Width: 3, Height: 3, BodyLimit: 128, Swarm: 100, Cells: make([]Cell, 9),
		Players: []Point{{16, 96}, {80, 96}}, Spawners: []Point{{48, 96}}, Pillars: []Point{{48, 96}},
	}
	const head = "9d02a0a00303cc8064c40300000094106050609230609090"
	if got := hex.EncodeToString(encode(a)); got != head+"9205923060" {
		t.Errorf("it is %s", got)
	}
	for parts, want := range map[string]string{
		"90":                 "what it holds is of format 1",
		"920590":             "no points",
		"9105":               "no points",
		"9202923060":         "outside 4 to",
		"940592306005923060": "outside 6 to",
		"9263923060":         "upgrade",
		"9204923060":         "plank at pixel 48,96 is in a wall",
	} {
		data, _ := hex.DecodeString(head + parts)
		_, err := Decode(wire.NewDecoder(data))
		wantError(t, err, want)
	}
}

func TestOnlyTheArenasForFourNeedFormat2AndTheyAreMirrored(t *testing.T) {
	for _, name := range AllNames() {
		a := builtin(t, name)
		if old := slices.Contains(Names(), name); old != (a.Format() == 1) || !old && len(a.Players) != mostStarts {
			t.Errorf("%s is of format %d, with %d starts", name, a.Format(), len(a.Players))
		} else if old {
			continue
		}
		for i, cell := range a.Cells {
			if column, row := int32(i)%a.Width, int32(i)/a.Width; a.At(a.Width-1-column, row) != cell {
				t.Errorf("%s: tile %d,%d has no mirror image", name, column, row)
			}
		}
		for _, r := range roles {
			for _, p := range *r.points(a) {
				if !slices.Contains(*r.points(a), Point{a.Width*TileSize - p.X, p.Y}) {
					t.Errorf("%s: the %s at %v has no mirror image", name, r.name, p)
				}
			}
		}
	}
}
