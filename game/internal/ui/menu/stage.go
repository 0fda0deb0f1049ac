package menu

import (
	"cmp"
	"fmt"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/view"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/widget"
	"backpaw/levels"
)

// side is one peer's sight of the match.
type side struct {
	picture match.Picture
	view    *view.View
	arena   *levels.Arena // that view was made for
	number  int           // of the match that it last drew
}

// prepare readies the view for the picture, and reports whether that is of a new match.
func (s *side) prepare() bool {
	if s.picture.Match == s.number {
		return false
	}
	s.number = s.picture.Match
	if arena := s.picture.Arena; s.view == nil || arena.Hash() != s.arena.Hash() || arena.Theme != s.arena.Theme {
		s.view, s.arena = view.New(arena), arena
	}
	s.view.Reset()
	return true
}

// stage shows and sounds the room's matches.
type stage struct {
	*visit
	side
	partner side // with Options.Split
	best    int  // the arena's, before this match
	showNet bool
}

func (s *stage) update() {
	s.room.Look(&s.picture)
	if s.prepare() {
		s.best = s.scores[s.arena.Hash()].Kills
	}
	if s.options.Split {
		s.room.LookAsPartner(&s.partner.picture)
		s.partner.prepare()
	}
	if s.view == nil {
		return
	}
	s.sound.Play(s.picture.Events, int(s.arena.Width)*levels.TileSize)
	if s.state.Phase == room.Playing {
		s.sound.SetMusic(s.arena.Theme)
		s.sound.Follow(&s.picture.Frame)
	}
}

func (s *stage) draw(c canvas.Canvas, elapsed time.Duration) {
	if s.view == nil || s.partner.view != nil {
		c.Box(c.Bounds(), 0, canvas.Ink)
	}
	if s.picture.Paused {
		elapsed = 0
	}
	switch {
	case s.view == nil:
	case s.partner.view == nil:
		s.view.Draw(c, s.scene(&s.picture, elapsed))
	default:
		for i, peer := range [...]*side{&s.side, &s.partner} {
			place := canvas.XYWH(4+640*float64(i), 182, 632, 356)
			peer.view.Draw(c.Viewport(place), s.scene(&peer.picture, elapsed))
			caption := [...]string{"What you see", "What the bot sees"}[i]
			net := &peer.picture.Net
			figures := fmt.Sprintf("Tick %d  •  %s, up to %s deep", peer.picture.Frame.Tick,
				counted(int32(net.Rollbacks), "rollback"), counted(int32(net.MaxRollback), "tick"))
			c.Text(figures, canvas.Pt(place.X+70, place.Bottom()+26), canvas.TextStyle{Size: widget.Small, Color: canvas.Muted})
			widget.Centered(c, caption, canvas.Pt(place.Center().X, place.Y-30), widget.Large, view.SeatColor(sim.Seat(i)))
		}
	}
}

func (s *stage) scene(picture *match.Picture, elapsed time.Duration) view.Scene {
	key := func(action controls.Action) string { return s.ui.Controls.Label(controls.Solo, action) }
	scene := view.Scene{
		Frame: &picture.Frame, Events: picture.Events, Blend: picture.Blend, Elapsed: elapsed,
		Rollbacks: picture.Net.Rollbacks, Names: s.shownNames(picture.Names), Local: picture.Local, Best: s.best,
		Options: s.viewOptions(), ShowNet: s.showNet,
		Keys: view.Keys{Move: key(controls.Left) + " " + key(controls.Right), Jump: key(controls.Jump), Punch: key(controls.Punch), Rewind: key(controls.Rewind)},
	}
	// The row of controls for versus reaches into the corner with the ping.
	cornerTaken := picture.Frame.Mode == sim.Versus && picture.Frame.Tick < reminderTicks && !s.options.Split
	if picture.Online && s.inPlay() && (s.showNet || !cornerTaken) {
		net := &picture.Net
		scene.Net = &view.NetInfo{
			Ping: cmp.Or(net.Ping, s.state.Ping), Loss: net.Loss, DelayTicks: net.DelayTicks, StalledTicks: net.StalledTicks,
			Depths: net.Depths[:], Sync: picture.Sync.String(), Path: s.state.Path,
		}
	}
	return scene
}
