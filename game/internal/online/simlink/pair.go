package simlink

import (
	"errors"
	"time"

	"backpaw/game/internal/match"
	"backpaw/game/internal/rules/setup"
	"backpaw/net/netplay"
)

// Config sets a pair up. The host has the first seat, and the guest the second.
type Config struct {
	Setup                      setup.Match
	Host, Guest                match.Config
	InputDelay, CountdownTicks int
	Conditions                 Conditions
	Seed                       uint64
	// Ended, unless nil, is told of the host's result.
	Ended func(*match.Result)
}

// Pair is two peers in one match, and the link between them.
type Pair struct {
	network     *network
	Host, Guest *match.Peer
	agreed      bool // to any pause, so that the host's needs no round trip
}

func owner(config match.Config, ended func(*match.Result)) match.Owner {
	config.Online = true
	return match.Owner{Prepare: func(setup.Match, []int) (match.Config, error) { return config, nil }, Ended: ended}
}

// New returns a pair whose guest has joined, and whose match starts with the first Update.
func New(config Config, now time.Time) (p *Pair, err error) {
	const joinTime = time.Second // over a perfect link, before now
	n := newNetwork(Conditions{}, config.Seed, now.Add(-joinTime))
	host, guest, side := n.addMachine(), n.addMachine(), netplay.Config{Seats: 1, InputDelay: config.InputDelay}
	if host.peer, err = match.Host(n.configure(host, side), netplay.Table{Seats: 2}, owner(config.Host, config.Ended)); err != nil {
		return nil, err
	}
	if guest.peer, err = match.Join(n.configure(guest, side), owner(config.Guest, nil)); err != nil {
		return nil, err
	}
	guest.invites = []*machine{host}
	for at := n.now; at.Before(now); {
		at = n.update(at)
	}
	if guest.peer.Self() == 0 {
		return nil, errors.New("the simulated guest didn't join")
	}
	n.conditions = config.Conditions
	return &Pair{network: n, Host: host.peer, Guest: guest.peer}, host.peer.Start(config.Setup, config.CountdownTicks)
}

// Update runs each side that is due, and returns when to call it next.
func (p *Pair) Update(now time.Time) (next time.Time) {
	if !p.agreed && p.Guest.Playing() != nil {
		p.agreed = true
		p.Guest.SetPause(true)
	}
	return p.network.update(now)
}

// Run plays a whole pair in virtual time, and returns each side's result.
func Run(config Config) (host, guest *match.Result, err error) {
	now := time.Unix(1000, 0)
	p, err := New(config, now)
	if err != nil {
		return nil, nil, err
	}
	for p.Host.Result() == nil || p.Guest.Playing() != nil {
		now = p.Update(now)
	}
	return p.Host.Result(), p.Guest.Result(), nil
}
