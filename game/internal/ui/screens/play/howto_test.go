package play

import (
	"bytes"
	"testing"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/sound"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/session"
	"backpaw/game/internal/ui/shell"
)

func TestOnlyAPlayersMenuShowsTheFightingKeys(t *testing.T) {
	for name, test := range map[string]struct {
		session *session.Session
		fights  bool
	}{
		"guest":     {&session.Session{State: room.State{Role: room.Visiting}}, true},
		"spectator": {&session.Session{State: room.State{Role: room.Watching}}, false},
		"script":    {&session.Session{State: room.State{Scripted: true}}, false},
		"bot":       {&session.Session{Options: room.Options{Bot: true}}, false},
	} {
		test.session.Shell = shell.New(room.Options{Folders: store.FoldersIn(t.TempDir())}, new(sound.Player))
		display := NewDisplay(test.session)
		cardWith := func(punch string) []byte {
			display.Settings.Input.Keys.Punch = []string{punch}
			picture := canvas.NewPicture(640, 360)
			picture.Draw(func(c canvas.Canvas) { display.drawHowTo(c, canvas.XYWH(0, 0, 680, 470)) })
			return picture.Image.Pix
		}
		if shown := !bytes.Equal(cardWith("J"), cardWith("M")); shown != test.fights {
			t.Errorf("%s: the punch key is shown: %v", name, shown)
		}
	}
}
