package rewind

// Contact is what happens when two bodies meet.
type Contact uint8

// The kinds of contact.
const (
	Pass    Contact = iota // they go through each other
	Collide                // an ordinary collision
	Disrupt                // a collision that breaks the Replaying body's timeline
	Knock                  // the Normal body is thrown clear; the other keeps its course
)

// Matrix gives the contact for each pair of time modes: m[a][b].
type Matrix [3][3]Contact

// PaperMatrix returns Table I of the FizzX paper: Normal bodies collide with
// Normal and Replaying ones, and Rewinding bodies touch nothing.
func PaperMatrix() Matrix {
	return Matrix{
		Normal:    {Normal: Collide, Replaying: Disrupt},
		Replaying: {Normal: Disrupt},
	}
}

// BacklashMatrix returns [PaperMatrix] with Rewinding bodies that knock Normal
// ones away.
func BacklashMatrix() Matrix {
	m := PaperMatrix()
	m[Rewinding][Normal], m[Normal][Rewinding] = Knock, Knock
	return m
}
