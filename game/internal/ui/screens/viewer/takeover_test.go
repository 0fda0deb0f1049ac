package viewer

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/replaytest"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/levels"
	"backpaw/rewind"
)

func TestAFinishedMatchCantBeTakenOver(t *testing.T) {
	matchSetup := replaytest.Setup(t, levels.Default, sim.Versus, 1)
	matchSetup.World.Rules.PandaHealth, matchSetup.World.Rules.RoundsToWin = 1, 1
	d := newDesk(t, replaytest.Record(t, matchSetup, 3000, replaytest.Bots))
	d.press(ebiten.KeyEnd)
	d.typeText("tx")
	if d.press(ebiten.KeyEnter); !d.projector.frame.Over || d.resume != nil || d.dialog != nil {
		t.Errorf("over %v, resumed %v", d.projector.frame.Over, d.resume != nil)
	}
}

func TestTakingOverInMidRewindSavesACompleteReplay(t *testing.T) {
	old := replaytest.Record(t, replaytest.Setup(t, levels.Default, sim.Versus, 1), 1800, replaytest.Bots)
	tick := rewind.Tick(400 + slices.IndexFunc(old.Inputs[400:], func(in sim.Inputs) bool { return in[0]&sim.Rewind != 0 }) + 5)
	d := newDesk(t, old)
	d.playhead.jump(tick)
	d.typeText("tx")
	d.press(ebiten.KeyArrowRight, ebiten.KeyEnter)
	if d.resume == nil || d.resume.Seat != 1 || len(d.resume.Inputs) != int(tick) || !d.projector.frame.Players[0].Rewinding {
		t.Fatalf("at tick %d, resumed %+v", tick, d.resume)
	}

	folders := store.FoldersIn(t.TempDir())
	r := room.Play(room.Options{Resume: d.resume, Bot: true, Headless: true, Folders: folders})
	<-r.Done()
	if state := r.State(); state.Err != nil || state.Result == nil {
		t.Fatalf("the room ended with %v", state.Err)
	}
	result := r.State().Result
	saved, err := replay.Read(result.ReplayPath)
	if err != nil {
		t.Fatal(err)
	}
	end, err := replay.Verify(saved)
	if err != nil || saved.Damage != nil || end.Checksum != result.Checksum || end.End != replay.Finished {
		t.Fatalf("the new replay ends with %+v, %v, %v", end, err, saved.Damage)
	}
	seconds := tick / replay.CheckpointTicks
	if !slices.Equal(saved.Checksums[:seconds], old.Checksums[:seconds]) || !slices.Equal(saved.Inputs[:tick], old.Inputs[:tick]) {
		t.Error("the new replay doesn't start as the old one")
	}
	if end.Rewinds <= d.projector.frame.Players[0].Rewinds+d.projector.frame.Players[1].Rewinds || end.Kills <= d.projector.frame.Kills {
		t.Errorf("nobody played on: %+v", end)
	}
}
