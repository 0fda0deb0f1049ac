package sim

import (
	"errors"
	"fmt"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
	"backpaw/rewind"
)

// RulesVersion names the behaviour of this package and its checksummed encoding.
const RulesVersion = 1

// Rules is the kind of match and its tuning. Lengths are pixels and time is ticks.
type Rules struct {
	Mode    Mode
	Scope   Scope
	Matrix  Matrix
	Players int32 // with 1, only seat 0 has a panda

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

// rule is a row of the table of rules.
type rule struct {
	name                  string
	value                 *int32
	usual, lowest, utmost int32
}

// table lists every rule, in the order in which they are stored and sent.
func (r *Rules) table() []rule {
	const px, second, fastest = int32(fixed.One), TickRate, int32(physics.SpeedLimit)
	return []rule{
		{"Mode", (*int32)(&r.Mode), int32(Coop), 0, int32(Tutorial)},
		{"Scope", (*int32)(&r.Scope), int32(ScopeOwner), 0, int32(ScopeBubble)},
		{"Matrix", (*int32)(&r.Matrix), int32(MatrixPaper), 0, int32(MatrixBacklash)},
		{"Players", &r.Players, Seats, 1, Seats},

		{"MeterTicks", &r.MeterTicks, 5 * second, 1, 10 * second},
		{"MinRewindTicks", &r.MinRewindTicks, 90, 1, 10 * second},
		{"RefillPercent", &r.RefillPercent, 50, 0, 1000},
		{"KillBonusTicks", &r.KillBonusTicks, 12, 0, 10 * second},
		{"HorizonTicks", &r.HorizonTicks, 30 * second, second, 30 * second},
		{"BubbleRadius", (*int32)(&r.BubbleRadius), 200 * px, px, 4096 * px},

		{"Gravity", (*int32)(&r.Gravity), px * 7 / 10, px / 10, int32(physics.RestSpeed)},
		{"RunSpeed", (*int32)(&r.RunSpeed), px * 11 / 2, px, fastest},
		{"RunAcceleration", (*int32)(&r.RunAcceleration), px, px / 10, fastest},
		{"JumpSpeed", (*int32)(&r.JumpSpeed), px * 142 / 10, px, fastest},
		{"FallSpeed", (*int32)(&r.FallSpeed), 12 * px, px, fastest},
		{"CornerReach", (*int32)(&r.CornerReach), 12 * px, 0, 16 * px},
		{"CoyoteTicks", &r.CoyoteTicks, 6, 0, second},
		{"JumpBufferTicks", &r.JumpBufferTicks, 5, 0, second},

		{"PandaHealth", &r.PandaHealth, 100, 1, 10000},
		{"WoundDamage", &r.WoundDamage, 15, 1, 1000},
		{"InvulnerableTicks", &r.InvulnerableTicks, 70, 1, 4 * second},
		{"LaunchSpeed", (*int32)(&r.LaunchSpeed), 13 * px, px, fastest},
		{"HelpTicks", &r.HelpTicks, second, 1, 10 * second},
		{"DefeatTicks", &r.DefeatTicks, 3 * second, 1, 60 * second},
		{"HurtTicks", &r.HurtTicks, 18, 1, second},
		{"WoundSpeed", (*int32)(&r.WoundSpeed), 6 * px, 0, fastest},
		{"HelpedPercent", &r.HelpedPercent, 40, 1, 100},
		{"GetUpTicks", &r.GetUpTicks, 2 * second, 1, 60 * second},
		{"HealTicks", &r.HealTicks, 10, 1, 60 * second},

		{"DiveShockReach", (*int32)(&r.DiveShockReach), 72 * px, 0, 1024 * px},
		{"ChainDamage", &r.ChainDamage, 2, 0, 100},
		{"BoulderDamage", &r.BoulderDamage, 3, 0, 100},
		{"GlobDamage", &r.GlobDamage, 3, 0, 100},
		{"LongestChain", &r.LongestChain, 6, 1, 100},

		{"SlimeHealth", &r.SlimeHealth, 3, 1, 100},
		{"WindUpTicks", &r.WindUpTicks, 32, 1, 4 * second},
		{"RespiteTicks", &r.RespiteTicks, 100, 0, 60 * second},
		{"FirstWaveSlimes", &r.FirstWaveSlimes, 6, 1, 1000},
		{"PeakWaveSlimes", &r.PeakWaveSlimes, 28, 1, 1000},
		{"PeakWave", &r.PeakWave, 9, 2, 100},
		{"PeakTicks", &r.PeakTicks, 180 * second, 1, 3600 * second},
		{"BreatherTicks", &r.BreatherTicks, 150, 1, 60 * second},
		{"SpawnTicks", &r.SpawnTicks, 4 * second, 1, 60 * second},
		{"PatienceTicks", &r.PatienceTicks, 10 * second, second, 60 * second},

		{"SpikyPercent", &r.SpikyPercent, 18, 0, 100},
		{"SpitterPercent", &r.SpitterPercent, 14, 0, 100},
		{"BigPercent", &r.BigPercent, 10, 0, 100},
		{"GoldenPercent", &r.GoldenPercent, 6, 0, 100},
		{"DoublingToughness", &r.DoublingToughness, 3, 1, 100},
		{"SturdyToughness", &r.SturdyToughness, 3, 0, 100},
		{"DyingTicks", &r.DyingTicks, 50, 1, 10 * second},
		{"BristleTicks", &r.BristleTicks, 100, 1, 10 * second},
		{"SplitCount", &r.SplitCount, 3, 0, 5},
		{"BigShockReach", (*int32)(&r.BigShockReach), 80 * px, 0, 1024 * px},
		{"GlobSpeed", (*int32)(&r.GlobSpeed), 6 * px, 2 * px, fastest},

		{"RoundsToWin", &r.RoundsToWin, 3, 1, 100},
		{"BoltRewindTicks", &r.BoltRewindTicks, 90, 1, 4 * second},
		{"BoltReloadTicks", &r.BoltReloadTicks, 4 * second, 1, 60 * second},
		{"BoltSpeed", (*int32)(&r.BoltSpeed), 11 * px, px, fastest},
	}
}

// DefaultRules returns the usual rules of a mode.
func DefaultRules(mode Mode) Rules {
	var r Rules
	for _, row := range r.table() {
		*row.value = row.usual
	}
	r.Mode = mode
	switch mode {
	case Versus:
		// Undoing a blow must cost enough that the next one sticks.
		r.MinRewindTicks, r.DefeatTicks = 150, 2*TickRate
		r.WoundDamage, r.InvulnerableTicks = 9, 40
	case Tutorial:
		r.Players, r.RefillPercent, r.MinRewindTicks = 1, 200, 1
	}
	return r
}

// Validate returns an error that names the first rule that is out of range.
func (r Rules) Validate() error {
	for _, row := range r.table() {
		if *row.value < row.lowest || *row.value > row.utmost {
			return fmt.Errorf("the rule %s is %d, but must be from %d to %d", row.name, *row.value, row.lowest, row.utmost)
		}
	}
	if r.Mode == Versus && r.Players < Seats {
		return errors.New("versus needs two players: add a partner, or choose another mode")
	}
	return nil
}

// Values returns the rules as a list, to store or send.
func (r Rules) Values() []int32 {
	var values []int32
	for _, row := range r.table() {
		values = append(values, *row.value)
	}
	return values
}

// RulesFrom is the inverse of [Rules.Values]. It validates what it reads.
func RulesFrom(values []int32) (Rules, error) {
	var r Rules
	table := r.table()
	if len(values) != len(table) {
		return Rules{}, fmt.Errorf("the rules have %d values, but version %d has %d", len(values), RulesVersion, len(table))
	}
	for i, row := range table {
		*row.value = values[i]
	}
	return r, r.Validate()
}

// Limits returns how far bodies can travel in time.
func (r Rules) Limits() rewind.Limits {
	return rewind.Limits{Depth: max(r.MeterTicks, r.BoltRewindTicks), Horizon: r.HorizonTicks}
}
