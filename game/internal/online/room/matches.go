package room

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
)

// matchConfig returns this side's part in a match, with its player in a seat.
func (r *Room) matchConfig(matchSetup setup.Match, seat sim.Seat) match.Config {
	o := &r.options
	config := match.Config{
		Setup: matchSetup, InputDelay: o.InputDelay, CountdownTicks: o.countdownTicks(),
		Record: r.record, Warn: r.notify, Observe: o.Hooks.Confirmed,
	}
	if !o.Headless {
		config.Monitor, config.Patient = &r.monitor, true
	}
	if o.Script != nil {
		config.InputDelay, config.Record = 0, r.recordWith(store.ReplayNote{Scripted: true})
	}
	if o.WarmUp {
		config.Record, config.CountdownTicks = nil, 0
	}
	if matchSetup.World.Rules.Mode == sim.Quest {
		config.CountdownTicks = 0 // a try must cost nothing
	}
	if seat != sim.Nobody {
		config.Sources[seat] = r.player(0, matchSetup, seat)
	}
	return config
}

// record opens a match's replay. A name that is taken gets a number, so that
// neither a rematch nor a rejoin costs the player an earlier file.
func (r *Room) record(matchSetup setup.Match) (*replay.Writer, error) {
	const maxTries = 1000
	o := &r.options
	if o.Record == "" {
		return replay.CreateIn(o.Folders.Replays, matchSetup)
	}
	r.recorded++
	file, err := replay.Create(o.Record, o.Overwrite && r.recorded == 1, matchSetup)
	extension := filepath.Ext(o.Record)
	for n := 2; errors.Is(err, fs.ErrExist) && n < maxTries; n++ {
		path := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(o.Record, extension), n, extension)
		if file, err = replay.Create(path, false, matchSetup); err == nil && r.recorded == 1 {
			r.notify(fmt.Sprintf("%s exists, so the replay goes to %s. Add --force to replace it instead.", o.Record, path))
		}
	}
	return file, err
}

// recordWith is record, with a note for the list of replays.
func (r *Room) recordWith(note store.ReplayNote) func(setup.Match) (*replay.Writer, error) {
	return func(matchSetup setup.Match) (*replay.Writer, error) {
		file, err := r.record(matchSetup)
		if folders := r.options.Folders; err == nil && store.SameFile(filepath.Dir(file.Path()), folders.Replays) {
			if err := store.NoteReplay(folders, filepath.Base(file.Path()), func(n *store.ReplayNote) { *n = note }); err != nil {
				r.notify("The replay is saved, but not marked in the list: " + err.Error())
			}
		}
		return file, err
	}
}

// begin makes a new match the room's own.
func (r *Room) begin(m *match.Match, err error) {
	if err != nil {
		r.closeWith(fmt.Errorf("the match can't start: %w", err))
		return
	}
	r.removeSpareReplay()
	r.match = m
	r.state.Matches++
	r.state.Phase, r.state.Names, r.state.Ready = Playing, m.Setup().Names, [sim.MaxSeats]bool{}
}

// updateMatch runs the match, if there is one, and returns when to come back.
func (r *Room) updateMatch(now time.Time) time.Time {
	if r.match == nil {
		return now.Add(idleInterval)
	}
	next := r.match.Update(now)
	r.collectResult()
	return next
}

// discardMatch drops a match that never really began, with its replay if that is empty.
func (r *Room) discardMatch() {
	r.match.Stop()
	if result := r.match.Result(); result.Ticks == 0 && result.ReplayPath != "" {
		_ = store.Remove(result.ReplayPath) // leaving it does no harm either
	}
	r.match = nil
}

// collectResult reports the match once it is done, and lets it go.
func (r *Room) collectResult() {
	if !r.match.Done() {
		return
	}
	result := r.match.Result()
	r.match, r.state.Phase, r.state.Result = nil, Results, result
	r.state.TakenOver = r.options.Resume != nil && r.state.Matches == 1
	if r.spareReplayOf(result); result.Last.Run.Won() {
		r.state.Ready = [sim.MaxSeats]bool{} // a wish for another try was for before the win
	}
	if hook := r.options.Hooks.Result; hook != nil {
		hook(result, r.state.Path)
	}
	if r.options.Headless {
		r.closeWith(r.fault)
	}
}
