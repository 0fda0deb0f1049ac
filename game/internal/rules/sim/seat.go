package sim

// MaxSeats sizes the arrays that are indexed by seat. How many of their places
// a match uses is data: see Rules.Seats and Rules.Players.
const MaxSeats = 2

// Seat is a player: 0 is red and 1 is blue.
type Seat int8

// Nobody owns what no player has hit.
const Nobody Seat = -1

// Name returns what to call a player in this seat who gave no name.
func (s Seat) Name() string { return [MaxSeats]string{"Red", "Blue"}[s] }

// Next returns the seat after this one, round and round among so many. Of two, it is the other.
func (s Seat) Next(count int32) Seat { return (s + 1) % Seat(count) }
