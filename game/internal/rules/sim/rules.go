package sim

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/rewind"
)

// Rules is the kind of match and its tuning. Lengths are pixels and time is ticks.
type Rules struct {
	Version Version

	Mode    Mode
	Scope   Scope
	Matrix  Matrix
	Players int32 // the first so many seats have a panda
	Seats   int32 // that have a name, buttons and a part of the checksum, with a panda or without

	MeterTicks     int32 // of rewinding in a full meter
	MinRewindTicks int32 // what even the shortest rewind costs
	RefillPercent  int32 // of the speed at which the meter drains
	KillBonusTicks int32 // of meter, for each kill
	HorizonTicks   int32 // the age at which history is gone
	BubbleRadius   fixed.Num

	Gravity         fixed.Num
	RunSpeed        fixed.Num
	RunAcceleration fixed.Num
	JumpSpeed       fixed.Num
	FallSpeed       fixed.Num // a panda's fastest fall, but for a dive
	CornerReach     fixed.Num // how far a panda is nudged around a corner
	CoyoteTicks     int32     // after leaving a ledge, in which a jump still works
	JumpBufferTicks int32     // before landing, in which a jump is remembered

	PandaHealth       int32
	WoundDamage       int32 // from a slime of the first waves, or a rival's jab
	InvulnerableTicks int32 // after a wound
	LaunchSpeed       fixed.Num
	HelpTicks         int32     // to help a partner up
	DefeatTicks       int32     // that all must be down to lose
	HurtTicks         int32     // for which a blow stuns
	WoundSpeed        fixed.Num // at which a slime knocks a panda away
	HelpedPercent     int32     // of its health, with which a panda is helped up
	GetUpTicks        int32     // for which a panda stays down in practice
	HealTicks         int32     // of a breather, for one percent of health

	DiveShockReach fixed.Num // to each side
	ChainDamage    int32     // from a launched body
	BoulderDamage  int32     // from a launched boulder
	GlobDamage     int32     // from a glob that is punched back
	LongestChain   int32     // of hits, so that one punch doesn't clear a whole horde

	SlimeHealth     int32 // a hopper's; the others follow from it
	WindUpTicks     int32
	RespiteTicks    int32 // between attacks on one panda, in the first wave
	FirstWaveSlimes int32
	PeakWaveSlimes  int32
	PeakWave        int32 // the wave at which size levels off
	PeakTicks       int32 // or the time, if that comes first
	BreatherTicks   int32
	SpawnTicks      int32 // in which a whole wave comes, given room
	PatienceTicks   int32 // without a hit or a bite, after which slimes are fetched

	SpikyPercent      int32 // of a wave; hoppers make up what the four leave
	SpitterPercent    int32
	BigPercent        int32
	GoldenPercent     int32
	DoublingToughness int32     // at which a slime has twice the health and damage
	SturdyToughness   int32     // from which it no longer flinches at a jab
	DyingTicks        int32     // for which a beaten slime flies on
	BristleTicks      int32     // for which spikes stay out
	SplitCount        int32     // of hoppers from a big slime
	BigShockReach     fixed.Num // to each side
	GlobSpeed         fixed.Num // across

	RoundsToWin     int32
	BoltRewindTicks int32
	BoltReloadTicks int32
	BoltSpeed       fixed.Num
}

// Limits returns how far bodies can travel in time.
func (r Rules) Limits() rewind.Limits {
	return rewind.Limits{Depth: max(r.MeterTicks, r.BoltRewindTicks), Horizon: r.HorizonTicks}
}
