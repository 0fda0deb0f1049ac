package room

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"

	"backpaw/game/internal/match"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/net/wire"
)

const (
	maxTallies  = 32 // the one who played longest ago makes way
	maxTallyKey = 160
	maxCount    = math.MaxInt32
)

// board is the game's part of the lobby. The host posts it to all, so that whoever takes over has it.
type board struct {
	next    setup.Match // the match as it would start now
	matches int
	tallies []tally
}

// tally is one player's evening.
type tally struct {
	key          string
	wins, points int
}

func (b *board) encode() []byte {
	var e wire.Encoder
	b.next.Encode(&e)
	e.Int(int64(b.matches))
	e.Array(len(b.tallies))
	for _, t := range b.tallies {
		e.Text(t.key)
		e.Int(int64(t.wins))
		e.Int(int64(t.points))
	}
	return e.Data()
}

func decodeBoard(data []byte) (b board, err error) {
	d := wire.NewDecoder(data)
	b.next, _ = setup.Decode(d) // its error is the decoder's
	b.matches = int(d.Int(0, maxCount))
	for range d.Array(0, maxTallies) {
		b.tallies = append(b.tallies, tally{d.Text(maxTallyKey), int(d.Int(0, maxCount)), int(d.Int(0, maxCount))})
	}
	return b, d.Finish()
}

func (b *board) tallyOf(key string) tally {
	if i := slices.IndexFunc(b.tallies, func(t tally) bool { return t.key == key }); i >= 0 {
		return b.tallies[i]
	}
	return tally{key: key}
}

// add counts a match for the player in each seat. The winners of versus get a
// win, and in any other mode the best score does.
func (b *board) add(result *match.Result, keys [sim.MaxSeats]string) {
	last, rules := &result.Last, result.Setup.World.Rules
	if result.Ticks == 0 {
		return
	}
	var points [sim.MaxSeats]int
	for seat, player := range last.Players {
		if points[seat] = int(player.Kills); rules.Scoring() {
			points[seat] = max(int(player.Score), 0)
		}
	}
	b.matches = min(b.matches, maxCount-1) + 1
	for seat, key := range keys {
		if key == "" {
			continue
		}
		t := b.tallyOf(key)
		won := points[seat] > 0 && points[seat] == slices.Max(points[:])
		if rules.Mode == sim.Versus {
			won = last.Over && last.Winner == rules.Side(sim.Seat(seat))
		}
		if t.points += min(points[seat], maxCount-t.points); won {
			t.wins = min(t.wins, maxCount-1) + 1
		}
		b.tallies = slices.DeleteFunc(b.tallies, func(other tally) bool { return other.key == key })
		b.tallies = append(b.tallies[max(0, len(b.tallies)+1-maxTallies):], t)
	}
}

// tallyKeys names each seat's player, whatever seat they move to. One with a name keeps the tally through leaving.
func (o *online) tallyKeys() (keys [sim.MaxSeats]string) {
	roster := o.peer.Roster()
	for seat := range roster.Seats {
		if member := roster.Member(roster.Seats[seat].Holder); member != nil {
			key := cmp.Or(member.Name, fmt.Sprint("\t", member.ID))
			for slices.Contains(keys[:], key) { // a namesake, or another at that machine
				key += "\t"
			}
			keys[seat] = key
		}
	}
	return keys
}

// readBoard follows the host's pick.
func (o *online) readBoard() {
	data := o.peer.Board()
	if len(data) > 0 && !bytes.Equal(data, o.boardData) {
		b, err := decodeBoard(data)
		if err != nil {
			o.peer.Quit(err)
			return
		}
		o.board, o.boardData, o.pickUnseen = b, data, true
	}
	if o.pickUnseen && o.peer.Playing() == nil {
		o.state.Choice, o.pickUnseen = choiceOf(o.board.next), false
	}
}
