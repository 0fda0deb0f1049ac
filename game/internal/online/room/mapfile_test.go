package room

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"backpaw/game/internal/rules/sim"
	"backpaw/levels"
	"backpaw/net/lag"
)

// starterFile returns one of the starter maps, and a function that saves it with a change to its first text.
func starterFile(t *testing.T, name string) (arena *levels.Arena, save func(from, to string)) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if _, err := levels.WriteStarter(filepath.Dir(path)); err != nil {
		t.Fatal(err)
	}
	arena, err := levels.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(path)
	return arena, func(from, to string) {
		if err := os.WriteFile(path, []byte(strings.Replace(string(text), from, to, 1)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestATryPlaysTheLatestSaveThatCanBePlayed(t *testing.T) {
	arena, save := starterFile(t, "example.tmx")
	inLab(t, lag.Config{}, func(l *lab) {
		options := l.windowed(0)
		options.Choice = Choice{}.WithStage(arena, false)
		r := l.keep(Play(options))
		time.Sleep(time.Second)
		if hasNotice(r, "save") {
			l.t.Error("a map that is as it was has a notice")
		}
		for _, edit := range []struct {
			from, to, notice string
			loads            bool
		}{
			{`x="224"`, `x="256"`, "Loaded your latest save", true},
			{`type="object" value="4"`, `type="object" value="0"`, "wired to nothing", true},
			{"</map>", "", "stays as it was", false},
			{`type="goal"`, `type="pit"`, "no goal", false},
			{`value="puzzle"`, `value=""`, "no longer a stage", false},
		} {
			before := r.State()
			save(edit.from, edit.to)
			r.PlayStage(before.Choice)
			time.Sleep(time.Second)
			after := r.State()
			if loaded := after.Choice.Arena.Hash() != before.Choice.Arena.Hash(); loaded != edit.loads || after.Matches != before.Matches+1 || !hasNotice(r, edit.notice) {
				l.t.Errorf("%+v: loaded is %v, in match %d", edit, loaded, after.Matches)
			}
		}
	})
}

func TestARematchKeepsAMapThatOutgrewItsRules(t *testing.T) {
	arena, save := starterFile(t, "starter.tmx")
	inLab(t, lag.Config{}, func(l *lab) {
		options := l.windowed(sim.TickRate)
		options.Choice.Arena, options.Choice.Version = arena, 1
		r := l.keep(Play(options))
		l.awaitPhase(Results, r)
		save("</objectgroup>", `<object type="plank" x="640" y="96"/></objectgroup>`)
		r.Rematch()
		time.Sleep(time.Second)
		if state := r.State(); state.Matches != 2 || state.Choice.Arena != arena || !hasNotice(r, "needs rules 2") {
			l.t.Errorf("match %d is in an arena of format %d", state.Matches, state.Choice.Arena.Format())
		}
	})
}

func TestGuestsGetTheHostsLatestSave(t *testing.T) {
	arena, save := starterFile(t, "example.tmx")
	inLab(t, lag.Config{}, func(l *lab) {
		host, guest := l.host(l.windowed(0)), l.join(l.windowed(0))
		l.awaitPhase(Lobby, host, guest)
		host.PlayStage(Choice{}.WithStage(arena, false))
		l.awaitPhase(Playing, host, guest)
		save("Example Stage", "Second Draft")
		host.PlayStage(host.State().Choice)
		l.await("the new map", 5*time.Second, func() bool {
			state := guest.State()
			return state.Matches == 2 && state.Choice.Arena.Name == "Second Draft"
		})
	})
}
