package room

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/replay/script"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/levels"
	"backpaw/rewind"
	"backpaw/rollback"
)

// TutorialArena is the built-in arena in which the tutorial is played.
const TutorialArena = "tutorial"

// Choice is what the host, or an offline player, picks for the next match.
type Choice struct {
	Version sim.Version // of the rules; 0 for the newest
	Arena   *levels.Arena
	Mode    sim.Mode
	Scope   sim.Scope
	Matrix  sim.Matrix
	Sync    rollback.Sync
}

// Rules returns the rules that the choice plays.
func (c Choice) Rules() sim.Rules {
	rules := sim.DefaultRules(cmp.Or(c.Version, sim.NewestVersion), c.Mode)
	rules.Scope, rules.Matrix = c.Scope, c.Matrix
	return rules
}

// Partner is who takes the second seat offline.
type Partner uint8

// The partners.
const (
	BotPartner   Partner = iota // behind a simulated link, if Options.Network has lag
	LocalPartner                // a second person, on Queue(1)
	NoPartner
)

var partnerNames = [...]string{BotPartner: "bot", LocalPartner: "local", NoPartner: "none"}

// String returns the partner's name in flags and settings.
func (p Partner) String() string { return partnerNames[p] }

// PartnerNamed is the inverse of String. For any other name it returns the bot, and false.
func PartnerNamed(name string) (Partner, bool) {
	index := slices.Index(partnerNames[:], name)
	return Partner(max(index, 0)), index >= 0
}

// Resume is a point in a replay to play on from, with a bot in the other seat.
type Resume struct {
	Setup  setup.Match
	Inputs []sim.Inputs // up to that point
	Seat   sim.Seat
}

// Options sets a room up.
type Options struct {
	Name       string
	Choice     Choice
	Seed       *uint64     // nil gives each match a new one
	MaxTicks   rewind.Tick // 0 for no limit
	InputDelay int         // ticks, or match.AutoDelay
	Network    connect.Options

	Partner Partner        // offline only
	Resume  *Resume        // offline only; it replaces Choice for the first match
	Script  *script.Script // offline only; it and bots play every seat
	WarmUp  bool           // offline only; no countdown and no replay
	Split   bool           // keep pictures of the simulated peer too

	Bot       bool // a bot plays this side's panda
	Headless  bool // nobody looks: no pictures, one match, and offline at full speed
	AutoStart bool // a host starts as soon as the seat is filled

	Folders   store.Folders
	Record    string // where the replay goes; empty for the replay folder
	Overwrite bool   // Record may replace a file
	Build     string

	Hooks Hooks
}

// Hooks hear of things as they happen, one at a time. Any may be nil. They run
// on the room's goroutine, so they must be quick and must not call the room.
type Hooks struct {
	Invites   func([]string)
	Notice    func(connect.Notice)
	ReplyCode func(code string)
	Result    func(result *match.Result, path string)
	Confirmed func(world *sim.World, tick rewind.Tick)
}

// setup returns the match that a choice would start now.
func (o *Options) setup(choice Choice, names [sim.MaxSeats]string) setup.Match {
	seed := rand.Uint64()
	if o.Seed != nil {
		seed = *o.Seed
	}
	return setup.Match{
		World: sim.Setup{Rules: choice.Rules(), Arena: choice.Arena, Seed: seed},
		Names: names, Date: time.Now(), Build: o.Build, Sync: choice.Sync, MaxTicks: o.MaxTicks,
	}
}

func choiceOf(matchSetup setup.Match) Choice {
	rules := matchSetup.World.Rules
	return Choice{Version: rules.Version, Arena: matchSetup.World.Arena, Mode: rules.Mode, Scope: rules.Scope, Matrix: rules.Matrix, Sync: matchSetup.Sync}
}

func (o *Options) countdownTicks() int {
	if o.Headless {
		return sim.TickRate
	}
	return 3 * sim.TickRate
}
