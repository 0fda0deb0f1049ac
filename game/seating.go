package game

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/net/lag"
)

// checkCounts refuses numbers of seats that no match has.
func (o *Options) checkCounts() error {
	switch {
	case o.Players != nil && (*o.Players < 1 || *o.Players > sim.MaxSeats):
		return misuse("--players", fmt.Errorf("%d is not from 1 to %d", *o.Players, sim.MaxSeats))
	case o.Local != nil && (*o.Local < 1 || *o.Local > sim.MaxSeats):
		return misuse("--local", fmt.Errorf("%d is not from 1 to %d; with --bot, bots play those seats too", *o.Local, sim.MaxSeats))
	case o.Players != nil && o.Local != nil && *o.Local > *o.Players:
		return misuse("--local", fmt.Errorf("%d people don't fit --players %d: raise that, or leave it out", *o.Local, *o.Players))
	}
	return nil
}

// seatHost sets out a host's seats.
func (o *Options) seatHost(base *room.Options) error {
	people, choice := max(base.People, 1), base.Choice
	if base.Bots = o.Bots; o.Players != nil {
		base.Seats = *o.Players
	} else if o.Teams {
		base.Seats = sim.MaxSeats
	}
	seats, flag := cmp.Or(base.Seats, min(people+max(o.Bots, 1), sim.MaxSeats)), PlayOptions{}.countFlag(*o)
	switch err := choice.Seats(seats); {
	case choice.Mode == sim.Tutorial:
		return misuse("--mode", errors.New("the tutorial is for one player: use `backpaw play --level tutorial`"))
	case o.Bots < 0 || people+o.Bots > seats:
		return misuse("--bots", fmt.Errorf("%d is not from 0 to %d, which is how many of the %d seats aren't played here", o.Bots, seats-people, seats))
	case o.Teams:
		return checkTeams(choice, seats)
	case err != nil && o.Bots > 0 && o.Players == nil:
		return misuse("--bots", err)
	case err != nil:
		return misuse(flag, err)
	case int(choice.RulesFor(seats).Seats) != seats:
		return misuse(flag, errors.New("under rules 1 an online match has two pandas"))
	}
	return nil
}

func checkTeams(choice room.Choice, players int) error {
	switch {
	case choice.Mode != sim.Versus:
		return misuse("--teams", errors.New("only versus has teams: add --mode versus"))
	case players < 3:
		return misuse("--teams", errors.New("teams need three or four pandas: use --players 3 or 4"))
	case choice.Seats(players) != nil:
		return misuse("--teams", errors.New("rules 1 has no teams: play rules 2"))
	}
	return nil
}

// counts returns how many pandas play, and how many of them are people's. What
// the flags leave open is the least that fits them, and no fewer than usual.
func (p PlayOptions) counts(o Options, usual int) (players, people int, err error) {
	partner, named := room.PartnerNamed(strings.ToLower(p.Partner))
	if !named && p.Partner != "" {
		return 0, 0, misuse("--partner", fmt.Errorf("unknown partner %q: use bot, local or none", p.Partner))
	}
	if people = 1; o.Local != nil {
		people = *o.Local
	} else if partner == room.LocalPartner {
		people = 2
	}
	if named {
		usual = room.UsualPlayers
	}
	switch players = max(people, usual); {
	case o.Players != nil:
		players = *o.Players
	case partner == room.NoPartner:
		players = 1
	case o.Teams:
		players = sim.MaxSeats
	}
	if named && (people > players || room.NewSeating(players, people, 0).Partner() != partner) {
		means := [...]string{
			room.BotPartner: "a bot in the second seat", room.LocalPartner: "a second person here", room.NoPartner: "one panda alone",
		}[partner]
		return 0, 0, misuse("--partner", fmt.Errorf("%s means %s, which contradicts --players or --local; leave --partner out", partner, means))
	}
	return players, people, nil
}

// countFlag names the flag that decided how many pandas play, for an error to blame.
func (p PlayOptions) countFlag(o Options) string {
	switch {
	case o.Players != nil:
		return "--players"
	case o.Local != nil:
		return "--local"
	case p.Partner != "":
		return "--partner"
	}
	return "--teams"
}

// apply seats an offline match.
func (p PlayOptions) apply(o Options, base *room.Options) error {
	usual := room.UsualPlayers
	if base.Choice.IsStage() {
		usual = 1
	}
	players, people, err := p.counts(o, usual)
	if err != nil {
		return err
	}
	base.Seating, base.Split = room.NewSeating(players, people, base.Skill), p.Split
	countFlag := p.countFlag(o)
	choice, lagged := base.Choice, base.Network.Lag != lag.Config{}
	switch err := choice.Seats(players); {
	case o.Bots != 0:
		return misuse("--bots", errors.New("only a host has it: here bots take the seats that nobody plays, so use --players"))
	case o.Teams && checkTeams(choice, players) != nil:
		return checkTeams(choice, players)
	case choice.Mode == sim.Tutorial && (o.Players != nil && players > 1 || o.Local != nil && people > 1):
		return misuse(countFlag, errors.New("the tutorial is for one player"))
	case err != nil:
		return misuse(countFlag, err)
	case choice.IsStage() && players == 1 && (lagged || p.Split):
		return misuse("--stage", errors.New("lag flags and --split need a second peer: add --players 2"))
	case !base.Seating.CanLag() && (lagged || p.Split):
		return misuse(countFlag, errors.New("lag flags and --split need one person, and one bot as the second peer: leave them out, or host and join"))
	case base.Network.Lag.Loss == 1:
		return misuse("--loss", errors.New("at 100% nothing reaches the bot: use less"))
	}
	if o.Players == nil && o.Local == nil && p.Partner == "" && (choice.Mode == sim.Tutorial || choice.IsStage()) {
		base.Seating = nil // so that the menus after it start from the player's own
	}
	return nil
}
