package lobby

import (
	"fmt"
	"image"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/online/nearby"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
)

// The test's window is tiny, which makes the scenery quick to paint.
const shrink = 8

// visitor sits at the Join screen, and stands in for its finder of nearby games.
type visitor struct {
	*shell.Shell
	t       *testing.T
	display *canvas.Screen
	devices controls.Snapshot
	games   []nearby.Game
	looking bool
	joined  []string
}

type noDisplay struct{}

func (noDisplay) Draw(*canvas.Batch) {}

func (v *visitor) Games() ([]nearby.Game, error) { return v.games, nil }

func (v *visitor) Close() { v.looking = false }

// visit shows so many public games, at ports from 1.
func visit(t *testing.T, games int) *visitor {
	v := &visitor{Shell: shell.New(room.Options{Folders: store.FoldersIn(t.TempDir())}, new(sound.Player)), t: t, display: canvas.NewScreen(noDisplay{})}
	for i := range games {
		address := netip.MustParseAddrPort(fmt.Sprint("127.0.0.1:", i+1))
		v.games = append(v.games, nearby.Game{Name: "Mei", Address: address, FreeSeats: 1, Protocol: connect.ProtocolVersion})
	}
	v.devices.Focused, v.devices.Pads = true, []controls.PadState{{Standard: true, Buttons: make([]float64, 17)}}
	cover := shell.Page{Screen: new(widget.Prompt)}
	v.EnterRoom = func(_ room.Options, invite string, _ func(room.Options) *room.Room) {
		v.joined = append(v.joined, invite)
		v.Push(cover)
	}
	v.Push(cover)
	openJoinPage(v.Shell, "Join", nil, func() finder {
		v.looking = true
		return v
	})
	v.frames()
	return v
}

// frames shows one frame with what is pressed, and one without.
func (v *visitor) frames() {
	for range 2 {
		const elapsed = 50 * time.Millisecond
		v.Update(&v.devices, elapsed)
		v.UI.Frame(v.Shell, v.display.Begin(image.Pt(canvas.Width/shrink, canvas.Height/shrink)), elapsed)
		v.display.End()
		v.devices.Held, v.devices.Struck, v.devices.Typed, v.devices.Mouse.Clicked = nil, nil, nil, false
		v.devices.Pasted = ""
		clear(v.devices.Pads[0].Buttons)
	}
}

func (v *visitor) keys(keys ...ebiten.Key) {
	for _, key := range keys {
		v.devices.Held, v.devices.Struck = []ebiten.Key{key}, []ebiten.Key{key}
		v.frames()
	}
}

func (v *visitor) pad(buttons ...ebiten.StandardGamepadButton) {
	for _, button := range buttons {
		v.devices.Pads[0].Buttons[button] = 1
		v.frames()
	}
}

func (v *visitor) click(label string) {
	v.t.Helper()
	targets := v.UI.Targets()
	i := slices.IndexFunc(targets, func(target widget.Target) bool { return target.Label == label })
	if i < 0 {
		v.t.Fatalf("%q isn't among %v", label, targets)
	}
	at := targets[i].Place.Center()
	v.devices.Mouse = controls.Mouse{X: at.X / shrink, Y: at.Y / shrink, Clicked: true}
	v.frames()
}

func (v *visitor) wantJoined(invites ...string) {
	v.t.Helper()
	if !slices.Equal(v.joined, invites) {
		v.t.Errorf("joined %q, want %q", v.joined, invites)
	}
}

func TestAPastedInviteReplacesAWrongOneAndLosesItsChatLine(t *testing.T) {
	v := visit(t, 0)
	for _, text := range []string{"127.0.0.1:7/TYPO", "come to 127.0.0.1:9 at eight"} {
		v.devices.Pasted = text
		v.keys(ebiten.KeyShiftLeft)
		v.keys(ebiten.KeyEnter)
	}
	v.wantJoined("127.0.0.1:9")
}

func TestEachDeviceAloneJoinsAListedGame(t *testing.T) {
	for device, choose := range map[string]func(*visitor){
		"keyboard": func(v *visitor) { v.keys(ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyEnter) },
		"pad": func(v *visitor) {
			v.pad(ebiten.StandardGamepadButtonLeftRight, ebiten.StandardGamepadButtonLeftBottom, ebiten.StandardGamepadButtonRightBottom)
		},
		"mouse": func(v *visitor) { v.click("Game at 127.0.0.1:2") },
	} {
		t.Run(device, func(t *testing.T) {
			v := visit(t, 3)
			choose(v)
			v.wantJoined("127.0.0.1:2")
		})
	}
}

func TestAPrivateGameTakesItsSecretOrAWholeInvite(t *testing.T) {
	const secret = "0410-6105-0R3G-G28A-DQP0"
	for typed, want := range map[string]string{secret: "127.0.0.1:1/" + secret, "127.0.0.2:9/" + secret: "127.0.0.2:9/" + secret} {
		v := visit(t, 1)
		v.games[0].Private = true
		v.keys(ebiten.KeyArrowRight, ebiten.KeyEnter, ebiten.KeyEnter)
		v.wantJoined()
		v.devices.Typed = []rune(typed)
		v.keys(ebiten.KeyEnter)
		v.wantJoined(want)
	}
}

func TestAGameOfAnotherVersionIsNotDialled(t *testing.T) {
	v := visit(t, 1)
	v.games[0].Protocol++
	v.click("Game at 127.0.0.1:1")
	v.wantJoined()
}

func TestTheFocusStaysWithItsGame(t *testing.T) {
	v := visit(t, 3)
	v.keys(ebiten.KeyArrowRight, ebiten.KeyArrowDown)
	v.games = v.games[1:]
	v.frames()
	v.keys(ebiten.KeyEnter)
	v.wantJoined("127.0.0.1:2")
}

func TestPagesReachEveryGameAndOutliveThem(t *testing.T) {
	v := visit(t, 12)
	v.click("More games")
	v.click("More games")
	v.click("Game at 127.0.0.1:12")
	v.games = v.games[:1]
	v.Pop()
	v.frames()
	v.click("Game at 127.0.0.1:1")
	v.wantJoined("127.0.0.1:12", "127.0.0.1:1")
}

func TestOnlyAPageThatShowsLooksForGames(t *testing.T) {
	v := visit(t, 1)
	v.click("Game at 127.0.0.1:1")
	inRoom := v.looking
	v.Pop()
	v.frames()
	back := v.looking
	if v.keys(ebiten.KeyEscape); inRoom || !back || v.looking {
		t.Errorf("it looks in a room: %v, back on the page: %v, and after leaving: %v", inRoom, back, v.looking)
	}
}
