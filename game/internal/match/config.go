package match

import (
	"backpaw/game/internal/match/lagfilter"
	"backpaw/game/internal/replay"
	"backpaw/game/internal/replay/recap"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/net/netplay"
	"backpaw/rewind"
)

type tick = rewind.Tick

// TickTime is the length of a tick at normal speed.
const TickTime = netplay.TickTime

// The game and its session must count alike.
const (
	_ = uint(netplay.TickRate-sim.TickRate) + uint(sim.TickRate-netplay.TickRate)
	_ = uint(netplay.MaxSeats-sim.MaxSeats) + uint(sim.MaxSeats-netplay.MaxSeats)
	_ = uint(netplay.MaxTicks - setup.MaxTicks)
)

// Config is what one side brings to a match. All of it may be left out.
type Config struct {
	// Sources holds the players in this side's seats. One that has none presses nothing.
	Sources [sim.MaxSeats]Source
	// StandIn makes the bot for a seat that nobody plays.
	StandIn func(seat sim.Seat) Source
	// Played is the start of an earlier match, to go on from.
	Played []sim.Inputs
	// Online says that the match may have other peers.
	Online bool
	// Patient makes a player whose friends are gone wait for GoOn or EndMatch.
	Patient bool
	// NoGuesses predicts only that the others hold on to their buttons: the baseline for a study.
	NoGuesses bool

	Record  func(setup.Match) (*replay.Writer, error)
	Monitor *Monitor
	Warn    func(text string)
	// Observe is shown each confirmed tick.
	Observe func(world *sim.World, confirmed rewind.Tick)
	// Drawn is shown each new tick as this side draws it, with the news that no Monitor has taken.
	Drawn func(world *sim.World, frame *sim.Frame, news *lagfilter.News)
	// LagFilter says whether bodies are drawn at their own ages just now. Without it they are.
	LagFilter func() bool
}

// Result is how a match ended for one side.
type Result struct {
	Setup   setup.Match
	Outcome replay.Outcome
	Reason  string // for people; empty when the outcome says it all
	// Dropped says that it has no results to show: the keeper has cleared it, or this side enters it anew.
	Dropped bool

	Ticks          rewind.Tick // the last confirmed one
	Checksum       uint64
	Kills, Rewinds int
	Last           sim.Frame
	Presses        [sim.MaxSeats]int // how often each seat pressed a button
	Recap          *recap.Recap      // only with a Monitor

	ReplayPath string
	Online     bool
	Net        netplay.Stats
}

// Echoes returns how many stepped out of all the pandas.
func (r *Result) Echoes() (count int) {
	for _, player := range r.Last.Players {
		count += int(player.Echoes)
	}
	return count
}
