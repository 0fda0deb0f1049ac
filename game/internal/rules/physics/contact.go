package physics

import "backpaw/game/internal/rules/fixed"

// Contact is how two bodies overlap.
type Contact struct {
	Normal fixed.Vec // of length 1, from the first body to the second
	Depth  fixed.Num
}

// Closing returns how fast bodies with these velocities approach each other.
func (c Contact) Closing(a, b fixed.Vec) fixed.Num { return a.Sub(b).Dot(c.Normal) }

// Touch reports whether two bodies overlap, and how.
func Touch(a, b Collider) (Contact, bool) {
	apart := b.Pos.Sub(a.Pos)
	overlap := fixed.Vec{X: a.Half.X + b.Half.X - apart.X.Abs(), Y: a.Half.Y + b.Half.Y - apart.Y.Abs()}
	if overlap.X <= 0 || overlap.Y <= 0 {
		return Contact{}, false
	}
	// Each shape is a box with rounded corners: a circle is all corner. Only
	// where corner meets corner does the pair differ from two boxes.
	radius := a.radius() + b.radius()
	if corner := (fixed.Vec{X: radius - overlap.X, Y: radius - overlap.Y}); corner.X > 0 && corner.Y > 0 {
		if !corner.Within(radius) {
			return Contact{}, false
		}
		gap := corner.Len()
		normal := fixed.Vec{X: corner.X.Div(gap) * apart.X.Sign(), Y: corner.Y.Div(gap) * apart.Y.Sign()}
		return Contact{normal, radius - gap}, true
	}
	// A body that was above the other a tick ago has landed on it, however
	// little of its foot is over the edge.
	sinking := (a.Vel.Y - b.Vel.Y) * apart.Y.Sign()
	if overlap.Y < overlap.X || overlap.Y <= sinking {
		return Contact{fixed.Vec{Y: side(apart.Y)}, overlap.Y}, true
	}
	return Contact{fixed.Vec{X: side(apart.X)}, overlap.X}, true
}

func (s *Shape) radius() fixed.Num {
	if s.Round {
		return s.Half.X
	}
	return 0
}

// side returns -1 or 1, so that even bodies in the very same place come apart.
func side(n fixed.Num) fixed.Num {
	if n < 0 {
		return -fixed.One
	}
	return fixed.One
}
