package anim

import (
	"image"
	"io/fs"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"backpaw/assets"
	"backpaw/game/internal/show/canvas"
)

const (
	dollArt = `<art>
  <part name="block"><rect w="20" h="20" fill="team"/></part>
  <part name="bar"><path d="M -30 -10 L 30 -10 L 30 10 L -30 10 Z" fill="#00ff00"/></part>
  <rig name="doll">
    <bone name="hand" parent="arm" part="block" x="100"/>
    <bone name="arm"/>
  </rig>
</art>`
	dollMoves = `<animations rigs="doll">
  <animation actions="wave" loop="20">
    <track bone="hand"><key tick="0" ease="linear"/><key tick="10" y="40" ease="linear"/></track>
  </animation>
  <animation actions="drop">
    <track bone="arm"><key tick="0"/><key tick="10" turn="90"/></track>
  </animation>
  <animation actions="grab drop"><hold bone="hand" part="bar"/></animation>
</animations>`
)

func load(art, animations string) (*Library, error) {
	return Load(fstest.MapFS{"art/a.xml": {Data: []byte(art)}, "animations/b.xml": {Data: []byte(animations)}})
}

func newDoll(t *testing.T) *Character {
	t.Helper()
	library, err := load(dollArt, dollMoves)
	if err != nil {
		t.Fatal(err)
	}
	doll, err := library.Dress(Skin{Team: canvas.Red}).Character("doll")
	if err != nil {
		t.Fatal(err)
	}
	return doll
}

func painted(pixels *image.RGBA) (bounds image.Rectangle) {
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			if pixels.RGBAAt(x, y).A > 128 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func TestPoses(t *testing.T) {
	doll := newDoll(t)
	for _, test := range []struct {
		why, action string
		ticks       float64
		want        image.Rectangle
	}{
		{"at rest without an animation", "sleep", 5, image.Rect(90, -10, 110, 10)},
		{"between keys", "wave", 2.5, image.Rect(90, 0, 110, 20)},
		{"on the way back to the first key", "wave", 15, image.Rect(90, 10, 110, 30)},
		{"in a later loop", "wave", 1010, image.Rect(90, 30, 110, 50)},
		{"just before the start", "wave", -5, image.Rect(90, 10, 110, 30)},
		{"with another part", "grab", 0, image.Rect(70, -10, 130, 10)},
		{"carried by its parent, after the last key", "drop", 99, image.Rect(-10, 70, 10, 130)},
	} {
		picture := canvas.NewPicture(canvas.Width, canvas.Height)
		picture.Draw(func(c canvas.Canvas) {
			doll.Draw(c, canvas.At(canvas.Pt(200, 200)), test.action, test.ticks, canvas.White)
		})
		if got := painted(picture.Image).Sub(image.Pt(200, 200)); got != test.want {
			t.Errorf("%s: the hand covers %v, want %v", test.why, got, test.want)
		}
	}
}

func TestAnOverlayAddsToTheAction(t *testing.T) {
	doll := newDoll(t)
	picture := canvas.NewPicture(canvas.Width, canvas.Height)
	picture.Draw(func(c canvas.Canvas) {
		doll.Draw(c, canvas.At(canvas.Pt(0, 200)), "wave", 10, canvas.White, "grab", "", "wave")
	})
	if got, want := painted(picture.Image), image.Rect(70, 270, 130, 290); got != want {
		t.Errorf("the hand covers %v, want %v: the bar, twice as low as in one wave", got, want)
	}
}

func TestErrorsNameTheFileLineAndCause(t *testing.T) {
	for _, test := range []struct{ old, typo, want string }{
		{`w="20"`, `wide="20"`, "art/a.xml:2: <rect>: the attribute wide is unknown"},
		{`w="20"`, `w="NaN"`, `art/a.xml:2: <rect>: w has "NaN", which is not a number`},
		{`fill="team"`, `fill="teal"`, `art/a.xml:2: <rect>: fill is "teal"`},
		{`<rect`, `<star`, "art/a.xml:2: <star>: it doesn't belong in <part>"},
		{`L 30 10`, `A 30 10`, `art/a.xml:3: <path>: d has "A"`},
		{`M -30 -10`, `Z`, "art/a.xml:3: <path>: d must start with M"},
		{`name="bar"`, `name="block"`, `art/a.xml:3: <part>: the name "block" is taken`},
		{`parent="arm"`, `parent="leg"`, `art/a.xml:5: <bone>: the rig has no bone called "leg"`},
		{`<bone name="arm"`, `<bone name="arm" parent="hand"`, "art/a.xml:4: <rig>: a bone is its own ancestor"},
		{`</rig>`, strings.Repeat(`<bone/>`, maxBones) + `</rig>`, "art/a.xml:4: <rig>: it has 26 bones"},
		{`</art>`, ``, "art/a.xml: XML syntax error on line 8"},
		{`</art>`, strings.Repeat("<a>", 9), "art/a.xml:8: elements are nested more than"},
		{`</art>`, strings.Repeat(" ", maxFileBytes), "art/a.xml: the file is larger than"},
		{`rigs="doll"`, `rigs="toy"`, `animations/b.xml:2: <animation>: no rig is called "toy"`},
		{`tick="10" y`, `tick="30" y`, "animations/b.xml:3: <key>: tick 30 is beyond the loop"},
		{`tick="10" turn`, `tick="0" turn`, "animations/b.xml:6: <key>: tick 0 must be later"},
		{`ease="linear"`, `ease="fast"`, `animations/b.xml:3: <key>: ease is "fast"; it must be one of smooth, linear`},
		{`part="bar"/>`, `part="baz"/>`, `animations/b.xml:8: <hold>: no part is called "baz"`},
		{`grab drop`, `grab wave`, `animations/b.xml:8: <hold>: the bone "hand" already has a track in the action "wave"`},
	} {
		_, err := load(strings.Replace(dollArt, test.old, test.typo, 1), strings.Replace(dollMoves, test.old, test.typo, 1))
		if err == nil || !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

// FuzzLoad checks that whatever loads can be posed, and that all else is refused by name.
func FuzzLoad(f *testing.F) {
	f.Add(dollArt, dollMoves)
	art, _ := fs.ReadFile(assets.Characters, "art/pickups.xml")
	moves, _ := fs.ReadFile(assets.Characters, "animations/pickups.xml")
	f.Add(string(art), string(moves))
	f.Fuzz(func(t *testing.T, art, animations string) {
		library, err := load(art, animations)
		if err != nil {
			if !strings.Contains(err.Error(), ".xml") {
				t.Fatalf("the error names no file: %v", err)
			}
			return
		}
		wardrobe := library.Dress(Skin{})
		for _, r := range library.rigs {
			for _, tracks := range r.actions {
				for _, one := range tracks {
					if one == nil {
						continue
					}
					if got := one.at(7.5); math.IsNaN(got.shift.X+got.degrees) || got.part >= len(wardrobe.sprites) {
						t.Fatalf("the pose is %v", got)
					}
				}
			}
		}
	})
}
