package sim

// Kind is what a body is.
type Kind uint8

// The kinds of body. Their numbers are in the checksum, so a new one goes last.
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

	KindCount // how many there are
)

// Action is what a body is doing. With the ticks spent on it, it decides the pose.
type Action uint8

// The actions. Their numbers are in the checksum, so a new one goes last.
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

	ActionCount // how many there are
)

// Ref names one body for life: slots are reused, with a new generation.
type Ref struct{ Slot, Generation uint16 }

// family is the kinds that the rules treat alike.
type family uint8

const (
	noFamily family = iota
	slimes
	missiles
	props
)

// row is the table of kinds. Sizes and habits are in traits.go.
func (k Kind) row() (name string, _ family) {
	switch k {
	case Vacant:
		return "vacant", noFamily
	case Panda:
		return "panda", noFamily
	case Hopper:
		return "hopper", slimes
	case Spiky:
		return "spiky", slimes
	case Big:
		return "big", slimes
	case Spitter:
		return "spitter", slimes
	case Golden:
		return "golden", slimes
	case Glob:
		return "glob", missiles
	case TimeBolt:
		return "bolt", missiles
	case Crate:
		return "crate", props
	case Boulder:
		return "boulder", props
	}
	return "", noFamily
}

// String returns the kind's name, which is also that of its art.
func (k Kind) String() string {
	name, _ := k.row()
	return name
}

func (k Kind) family() family {
	_, family := k.row()
	return family
}

// IsSlime reports whether k is an enemy.
func (k Kind) IsSlime() bool { return k.family() == slimes }

// IsMissile reports whether k bursts on what it touches, instead of colliding.
func (k Kind) IsMissile() bool { return k.family() == missiles }

// IsProp reports whether k is a thing to knock about.
func (k Kind) IsProp() bool { return k.family() == props }
