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
	Echo // the rest of a panda's replay, once its player has taken over
	Shell
	Flyer
	Leech
	Mimic
	Plank
	Pillar
	Bamboo    // a pickup that heals
	Hourglass // one that fills the meter
	Pepper    // one that doubles damage for a while
	Partner   // the panda that the tutorial's pupil helps up

	Plate
	Lever
	Bell
	Clock
	Key
	Gate
	Spikes
	Pit
	Lift
	Goal
	Peach

	Mossback
	Foreman
	Angler
	Timekeeper
	Lure      // the Angler's
	Phantom   // the Timekeeper's echo
	Shockwave // from a boss's landing
	Rubble

	Lantern // a pickup that holds a charm, and is punched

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

	Dashing
	WallSliding
	Winded   // a panda that kept punching the air gets its breath back
	Fading   // an echo has nothing left to replay
	Guarding // a shell that a lone blow rang off
	Clinging // a leech on a panda's head
	Hovering // a flyer, between swoops

	Caught  // a panda on spikes or in a pit
	Working // a device is on, or has power; a key has turned
	Carried // a key or a peach

	// Each boss's file says what these look like.
	Roaring
	Staring
	Rearing
	Charging
	Swelling
	Spitting
	Shaking
	Gaping
	Dangling
	Snapping
	Dazed

	ActionCount // how many there are
)

// Ref names one body for life: slots are reused, with a new generation.
type Ref struct{ Slot, Generation uint16 }

// family is the kinds that the rules treat alike.
type family uint8

const (
	noFamily family = iota
	pandas
	slimes
	missiles
	props
	pickups
	devices
	bosses
	trappings // of a boss
)

func (k Kind) family() family {
	switch k {
	case Panda, Echo, Partner:
		return pandas
	case Hopper, Spiky, Big, Spitter, Golden, Shell, Flyer, Leech, Mimic:
		return slimes
	case Mossback, Foreman, Angler, Timekeeper:
		return bosses
	case Lure, Phantom:
		return trappings
	case Glob, TimeBolt, Shockwave, Rubble:
		return missiles
	case Crate, Boulder, Plank, Pillar:
		return props
	case Bamboo, Hourglass, Pepper, Lantern:
		return pickups
	case Plate, Lever, Bell, Clock, Key, Gate, Spikes, Pit, Lift, Goal, Peach:
		return devices
	}
	return noFamily
}

// String returns the kind's name, which is also that of its art.
func (k Kind) String() string {
	if k >= KindCount {
		return ""
	}
	return [KindCount]string{
		Vacant: "vacant", Panda: "panda", Echo: "echo", Partner: "partner",
		Hopper: "hopper", Spiky: "spiky", Big: "big", Spitter: "spitter", Golden: "golden",
		Shell: "shell", Flyer: "flyer", Leech: "leech", Mimic: "mimic",
		Glob: "glob", TimeBolt: "bolt", Crate: "crate", Boulder: "boulder", Plank: "plank", Pillar: "pillar",
		Bamboo: "bamboo", Hourglass: "hourglass", Pepper: "pepper",
		Plate: "plate", Lever: "lever", Bell: "bell", Clock: "clock", Key: "key", Gate: "gate",
		Spikes: "spikes", Pit: "pit", Lift: "lift", Goal: "goal", Peach: "peach",
		Mossback: "mossback", Foreman: "foreman", Angler: "angler", Timekeeper: "timekeeper",
		Lure: "lure", Phantom: "phantom", Shockwave: "shockwave", Rubble: "rubble", Lantern: "lantern",
	}[k]
}

// IsBoss reports whether k is one of the four great enemies.
func (k Kind) IsBoss() bool { return k.family() == bosses }

// ethereal reports whether k passes through terrain, props and other bodies.
func (k Kind) ethereal() bool { return k.IsBoss() || k.family() == trappings }

// IsSlime reports whether k is an ordinary enemy.
func (k Kind) IsSlime() bool { return k.family() == slimes }

// IsMissile reports whether k bursts on what it touches, instead of colliding.
func (k Kind) IsMissile() bool { return k.family() == missiles }

// IsProp reports whether k is a thing to knock about.
func (k Kind) IsProp() bool { return k.family() == props }

// IsPickup reports whether k is a thing that a player gains by.
func (k Kind) IsPickup() bool { return k.family() == pickups }

// IsDevice reports whether k is a fixture of a stage, which nothing collides with as a body.
func (k Kind) IsDevice() bool { return k.family() == devices }

// timeless reports whether nobody can own or rewind any k.
func (k Kind) timeless() bool {
	if k.IsDevice() {
		return k != Lever && k != Clock && k != Gate && k != Spikes && k != Lift
	}
	return k == Golden || k == Partner || k.IsPickup() || k.ethereal() || k == Shockwave || k == Rubble
}
