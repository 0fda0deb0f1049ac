package view

import (
	"sync"

	"backpaw/assets"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/anim"
	"backpaw/game/internal/show/canvas"
)

// actionNames are the names of the actions in assets/animations.
var actionNames = [sim.ActionCount]string{
	sim.Idle: "idle", sim.Running: "running", sim.Rising: "rising", sim.Falling: "falling", sim.Landing: "landing",
	sim.Jab: "jab", sim.Cross: "cross", sim.Smash: "smash", sim.Uppercut: "uppercut", sim.Diving: "diving",
	sim.Throwing: "throwing", sim.Helping: "helping", sim.Hurt: "hurt", sim.Downed: "downed", sim.Cheering: "cheering",
	sim.Spawning: "spawning", sim.WindingUp: "winding-up", sim.Attacking: "attacking", sim.Bristling: "bristling",
	sim.Launched: "launched", sim.Dying: "dying",
}

// skin is an index into skins: one more than the owner's seat, or one of these.
type skin int

const (
	flashing   skin = sim.MaxSeats + 1 + iota
	firstGhost      // the first player's; the second's follows
)

// A seat without its two skins here is a compile error.
var _ = skins[firstGhost+sim.MaxSeats-1]

var skins = [...]anim.Skin{
	{Name: "wild", Team: canvas.Green},
	{Name: "red", Team: canvas.Red},
	{Name: "blue", Team: canvas.Blue},
	{Name: "flash", Flash: true},
	{Name: "ghost", Team: canvas.Red, Ghost: true},
	{Name: "ghost", Team: canvas.Blue, Ghost: true},
}

func skinOf(owner sim.Seat) skin {
	if !isPlayer(owner) {
		return 0
	}
	return skin(owner) + 1
}

func isPlayer(seat sim.Seat) bool { return seat >= 0 && seat < sim.MaxSeats }

// SeatColor returns a player's colour; for Nobody, that of wild slimes.
func SeatColor(seat sim.Seat) canvas.Color { return skins[skinOf(seat)].Team }

// characterSet is every kind of body in every skin. It never changes, so all views share it.
type characterSet struct {
	wardrobes  [len(skins)]anim.Wardrobe
	characters [len(skins)][sim.KindCount]*anim.Character
}

var characters = sync.OnceValue(func() *characterSet {
	loaded, err := loadCharacters()
	if err != nil {
		panic(err) // the files are part of the program, and a test loads them
	}
	return loaded
})

func loadCharacters() (*characterSet, error) {
	library, err := anim.Load(assets.Characters)
	if err != nil {
		return nil, err
	}
	all := new(characterSet)
	for i, look := range skins {
		all.wardrobes[i] = library.Dress(look)
		for kind := sim.Panda; kind < sim.KindCount; kind++ {
			if all.characters[i][kind], err = all.wardrobes[i].Character(kind.String()); err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

// sign returns a part that looks the same whoever owns it.
func (all *characterSet) sign(name string) *canvas.Sprite { return all.wardrobes[0].Sprite(name) }

// Pose is a character in a pose.
type Pose struct {
	Kind      sim.Kind
	Owner     sim.Seat
	Action    sim.Action
	Tick      float64 // into the action; there are 60 in a second
	FacesLeft bool
}

// Draw draws the character standing on a point; a prop or a missile is centred on it.
// At zoom 1 a panda is about 76 tall.
func (p Pose) Draw(c canvas.Canvas, feet canvas.Point, zoom float64) {
	p.draw(c.Zoom(feet, zoom), canvas.At(canvas.Point{}), skinOf(p.Owner), canvas.White)
}

func (p Pose) draw(c canvas.Canvas, place canvas.Matrix, skin skin, tint canvas.Color) {
	if p.Kind == sim.Vacant || p.Kind >= sim.KindCount || p.Action >= sim.ActionCount {
		return
	}
	if p.FacesLeft && stands(p.Kind) {
		place = place.Scale(-1, 1)
	}
	characters().characters[skin][p.Kind].Draw(c, place, actionNames[p.Action], p.Tick, tint)
}

// stands reports whether a kind's art stands on its origin, and isn't centred on it.
func stands(kind sim.Kind) bool { return kind == sim.Panda || kind.IsSlime() }
