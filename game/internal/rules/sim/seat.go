package sim

// MaxSeats sizes the arrays that are indexed by seat. How many of their places
// a match uses is data: see Rules.Seats and Rules.Players.
const MaxSeats = 4

// Seat is a player, and so a colour.
type Seat int8

// Nobody owns what no player has hit.
const Nobody Seat = -1

// Name returns what to call a player in this seat who gave no name.
func (s Seat) Name() string { return [MaxSeats]string{"Red", "Blue", "Violet", "Aqua"}[s] }

// Next returns the seat after this one, round and round among so many. Of two, it is the other.
func (s Seat) Next(count int32) Seat { return (s + 1) % Seat(count) }

// Side returns the lowest seat of those that fight on a seat's side. In teams,
// the even seats face the odd ones.
func (r *Rules) Side(seat Seat) Seat {
	switch {
	case r.Mode != Versus:
		return 0
	case r.Teams == On:
		return seat % 2
	}
	return seat
}

// Rivals reports whether two seats can hurt each other.
func (r *Rules) Rivals(a, b Seat) bool { return r.Side(a) != r.Side(b) }
