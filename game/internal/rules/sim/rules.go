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

	SpikyPercent      int32 // of a wave; hoppers make up what the other kinds leave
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

	// Rules 2 added all below.

	Teams      Switch // in versus: see Side
	RigidProps Switch // props turn and tip; else they only slide
	NewLessons Switch // the tutorial teaches what rules 2 added

	MaxEchoes           int32 // for each player
	EchoFadeTicks       int32
	ReplayReachPercent  int32  // of a live fist's, for a replayed one: a panda's or an echo's
	ReplayDamagePercent int32  // likewise
	LastingWounds       Switch // no rewind heals a slime, nor a forced one a panda
	Riding              Switch // a panda that stands on a thing of its own rides it back
	PassengersPay       Switch // a panda in a partner's bubble spends its own meter
	NoStalling          Switch // the count to defeat waits only for a rewind that can reach the fall

	KillPoints         int32 // for each wave and quick clear so far; 0 where the score is the count of kills
	TimeKillFactor     int32
	TeamKillFactor     int32
	TimeKillBonusTicks int32 // of meter, on top of KillBonusTicks

	DashSpeed      fixed.Num // 0 for no dash
	DashTicks      int32
	DashSafeTicks  int32     // at its start, in which nothing wounds
	DashRestTicks  int32     // from its end until the next
	WallKickSpeed  fixed.Num // away from the wall; 0 for no wall jump
	WallSlideSpeed fixed.Num
	StrainPerPunch int32 // a tick takes off one, and a hit as much as this
	WindedTicks    int32

	ShellPercent      int32 // of a wave
	FlyerPercent      int32
	LeechPercent      int32
	MimicPercent      int32
	PincerTicks       int32 // between two blows that count as at once
	ShellTicks        int32 // after which a shell falls off, so that no wave waits on one
	SwoopSpeed        fixed.Num
	LeechDrainPercent int32 // of the speed at which a rewind drains the meter
	MimicCharges      int32

	IntroTicks         int32 // for which a new kind of slime comes alone
	QuickTicks         int32 // for each slime: a wave cleared within that is a quick clear
	QuickBreatherTicks int32
	OvertimeTicks      int32 // after which the next wave comes on top of this one; 0 for never
	CellsPerSlime      int32 // of open space, or spawns wait

	RoundTicks      int32 // until sudden death; 0 for no clock
	PickupTicks     int32 // between pickups; 0 for none
	SlowMotionTicks int32 // for which the deciding blow is shown again

	HazardDamage   int32 // from spikes or a pit
	CaughtTicks    int32 // until a panda that they caught is sent to its start
	EchoRestTicks  int32 // after it has faded, in which a rewind can still bring an echo back
	ExtraToughness int32 // of every foe: the quest's hard difficulty

	CharmWaves  int32 // after each so many, lanterns offer charms; 0 for never
	ChoiceTicks int32 // for which they wait
	StartCharms int32 // the Charms that all players start with
	BossWaves   int32 // waves from one boss to the next; 0 for none
	BossTicks   int32 // after which it leaves
	ThinLevel   int32 // from which time runs thin: see thinness
	ThinPercent int32 // less meter gained, with each level from there
}

// Switch is a rule that is either in force or not.
type Switch int32

// The values of a Switch.
const (
	Off Switch = iota
	On
)

// Buttons returns those that do something under the rules.
func (r Rules) Buttons() Buttons {
	if r.DashSpeed == 0 {
		return AllButtons &^ Dash
	}
	return AllButtons
}

// Limits returns how far bodies can travel in time.
func (r Rules) Limits() rewind.Limits {
	return rewind.Limits{Depth: max(r.MeterTicks, r.BoltRewindTicks), Horizon: r.HorizonTicks}
}
