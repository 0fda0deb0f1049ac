package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/replay/script"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/screens/replays"
	"backpaw/levels"
)

func TestSoloAndDuoRecordsDontCompete(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		grove, _ := levels.Builtin(levels.Default)
		pair := store.Category{Rules: int(sim.NewestVersion), TeamSize: 2, WithBot: true, Arena: grove.Hash()}
		solo := store.Category{Rules: pair.Rules, TeamSize: 1, Arena: pair.Arena}
		p.Scores[solo] = store.Score{Kills: 1000}
		p.choose("Play")
		p.startMatch()
		p.fight(15 * time.Second)
		p.endMatch()
		if !p.roomPage.IsBest || p.Scores[pair].Kills == 0 || p.Scores[solo].Kills != 1000 {
			p.t.Errorf("the scores are %v", p.Scores)
		}
	})
}

// wantOnlyNote checks that the last match's replay has a note, and no other.
func (p *player) wantOnlyNote(want store.ReplayNote) {
	p.t.Helper()
	notes, err := store.LoadReplayNotes(p.Folders)
	if len(notes) != 1 || notes[filepath.Base(p.roomPage.Result.ReplayPath)] != want {
		p.t.Errorf("the notes are %+v, %v", notes, err)
	}
}

func TestATakeOverSetsNoRecord(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		p.choose("Play")
		p.startMatch()
		p.fight(15 * time.Second)
		first := p.endMatch()
		if err := os.Remove(p.Folders.ScoresFile()); err != nil {
			p.t.Fatal(err)
		}
		clear(p.Scores)
		p.choose("Replay")
		p.until("the viewer", func() bool { return p.Title() != "Results" && p.Top().OwnBackground })
		replays.TakeOver(p.Shell, first.Setup, first.Inputs, 1)
		p.expect("Match")
		p.playFor(time.Second)
		if second := p.endMatch(); second.Ticks() <= first.Ticks() || len(p.Scores) > 0 {
			p.t.Errorf("%d ticks became %d, and the scores %v", first.Ticks(), second.Ticks(), p.Scores)
		}
		p.wantOnlyNote(store.ReplayNote{TakenOver: true})
	})
}

func TestAScriptTakesNoKeysAndSetsNoRecord(t *testing.T) {
	inBubble(t, controls.Keyboard, func(p *player) {
		buttons, err := script.Decode(strings.NewReader(`{"tick":1,"inputs":[4,null]}`), 2)
		if err != nil {
			p.t.Fatal(err)
		}
		p.Base.Choice.Arena, _ = levels.Builtin(levels.Default)
		p.start(Options{Open: func(base room.Options) *room.Room {
			base.Script = buttons
			return room.Play(base)
		}})
		p.playFor(4 * time.Second)
		p.key(ebiten.KeyJ)
		p.playFor(15 * time.Second)
		if got := pressesOf(p.endMatch()); got[0] != sim.Up || p.roomPage.Result.Kills == 0 || len(p.Scores) > 0 {
			p.t.Errorf("the match saw %08b, and %d kills set the scores %v", got, p.roomPage.Result.Kills, p.Scores)
		}
		p.wantOnlyNote(store.ReplayNote{Scripted: true})
	})
}

func TestTheBotsWorkSetsNoRecord(t *testing.T) {
	for version := range sim.NewestVersion {
		for presses, why := range []string{"pressed nothing", "a bot's work"} {
			inBubble(t, controls.Keyboard, func(p *player) {
				p.Base.Choice.Version = version + 1
				p.choose("Play")
				p.startMatch()
				for range presses {
					p.press(punch)
				}
				p.playFor(12 * time.Second)
				p.endMatch()
				if r := p.roomPage; r.Result.Kills == 0 || r.IsBest || store.Exists(p.Folders.ScoresFile()) || !strings.Contains(r.NoRecord, why) {
					p.t.Errorf("rules %d: %d kills set the scores %v. %s", version+1, r.Result.Kills, p.Scores, r.NoRecord)
				}
			})
		}
	}
}
