package sim

// Kind is what a body is.
type Kind uint8

// The kinds of body.
const (
	Vacant Kind = iota // a free slot
	Panda
	Hopper
	Spiky
	Big
	Spitter
	Golden
	Glob
	TimeBolt
	Crate
	Boulder
)

// Action is what a body is doing. With the ticks spent on it, it decides the pose.
type Action uint8

// The actions.
const (
	Idle Action = iota
	Running
	Rising  // in the air, going up
	Falling // in the air, going down
	Landing
	Jab   // the combo's first punch
	Cross // its second
	Smash // its third, which launches
	Uppercut
	Diving
	Throwing // a time bolt
	Helping  // a partner up
	Hurt
	Downed
	Cheering // a round's winner

	Spawning  // a slime grows in, harmless as yet
	WindingUp // a slime shows its attack
	Attacking // it leaps, slams or spits
	Bristling // a spiky slime has its spikes out
	Launched  // knocked flying, and a danger to what it strikes
	Dying     // out of health, and flying on until it pops
)

// Ref names one body for life: slots are reused, with a new generation.
type Ref struct{ Slot, Generation uint16 }

// IsSlime reports whether k is one of the five slimes.
func (k Kind) IsSlime() bool { return k >= Hopper && k <= Golden }

// IsMissile reports whether k bursts on what it touches, instead of colliding.
func (k Kind) IsMissile() bool { return k == Glob || k == TimeBolt }

// IsProp reports whether k is a crate or a boulder.
func (k Kind) IsProp() bool { return k == Crate || k == Boulder }

// IsPunch reports whether a is one of a panda's five blows.
func (a Action) IsPunch() bool { return a >= Jab && a <= Diving }

// String returns the kind's name.
func (k Kind) String() string {
	return nameOf("vacant panda hopper spiky big spitter golden glob bolt crate boulder", int(k))
}
