package sim

import (
	"errors"
	"fmt"
	"slices"

	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/physics"
)

// rule is a row of the table of rules.
type rule struct {
	name                  string
	value                 *int32
	usual, lowest, utmost int32
	stored
}

// stored says from which version a rule is stored and can be tuned, and what
// it is in the versions before that.
type stored struct {
	since  Version
	before int32
}

// table lists every rule, in the order in which they are stored and sent.
func (r *Rules) table() []rule {
	const px, second, fastest = int32(fixed.One), TickRate, int32(physics.SpeedLimit)
	always, added := stored{since: 1}, stored{since: 2}
	return []rule{
		{"Mode", (*int32)(&r.Mode), int32(Coop), 0, int32(Quest), always},
		{"Scope", (*int32)(&r.Scope), int32(ScopeOwner), 0, int32(ScopeBubble), always},
		{"Matrix", (*int32)(&r.Matrix), int32(MatrixPaper), 0, int32(MatrixBacklash), always},
		{"Players", &r.Players, 2, 1, MaxSeats, always},
		{"Seats", &r.Seats, 2, 1, MaxSeats, stored{since: 2, before: 2}},

		{"MeterTicks", &r.MeterTicks, 5 * second, 1, 10 * second, always},
		{"MinRewindTicks", &r.MinRewindTicks, 90, 1, 10 * second, always},
		{"RefillPercent", &r.RefillPercent, 50, 0, 1000, always},
		{"KillBonusTicks", &r.KillBonusTicks, 12, 0, 10 * second, always},
		{"HorizonTicks", &r.HorizonTicks, 30 * second, second, 30 * second, always},
		{"BubbleRadius", (*int32)(&r.BubbleRadius), 200 * px, px, 4096 * px, always},

		{"Gravity", (*int32)(&r.Gravity), px * 7 / 10, px / 10, int32(physics.RestSpeed), always},
		{"RunSpeed", (*int32)(&r.RunSpeed), px * 11 / 2, px, fastest, always},
		{"RunAcceleration", (*int32)(&r.RunAcceleration), px, px / 10, fastest, always},
		{"JumpSpeed", (*int32)(&r.JumpSpeed), px * 142 / 10, px, fastest, always},
		{"FallSpeed", (*int32)(&r.FallSpeed), 12 * px, px, fastest, always},
		{"CornerReach", (*int32)(&r.CornerReach), 12 * px, 0, 16 * px, always},
		{"CoyoteTicks", &r.CoyoteTicks, 6, 0, second, always},
		{"JumpBufferTicks", &r.JumpBufferTicks, 5, 0, second, always},

		{"PandaHealth", &r.PandaHealth, 100, 1, 10000, always},
		{"WoundDamage", &r.WoundDamage, 15, 1, 1000, always},
		{"InvulnerableTicks", &r.InvulnerableTicks, 70, 1, 4 * second, always},
		{"LaunchSpeed", (*int32)(&r.LaunchSpeed), 13 * px, px, fastest, always},
		{"HelpTicks", &r.HelpTicks, second, 1, 10 * second, always},
		{"DefeatTicks", &r.DefeatTicks, 3 * second, 1, 60 * second, always},
		{"HurtTicks", &r.HurtTicks, 18, 1, second, always},
		{"WoundSpeed", (*int32)(&r.WoundSpeed), 6 * px, 0, fastest, always},
		{"HelpedPercent", &r.HelpedPercent, 40, 1, 100, always},
		{"GetUpTicks", &r.GetUpTicks, 2 * second, 1, 60 * second, always},
		{"HealTicks", &r.HealTicks, 10, 1, 60 * second, always},

		{"DiveShockReach", (*int32)(&r.DiveShockReach), 72 * px, 0, 1024 * px, always},
		{"ChainDamage", &r.ChainDamage, 2, 0, 100, always},
		{"BoulderDamage", &r.BoulderDamage, 3, 0, 100, always},
		{"GlobDamage", &r.GlobDamage, 3, 0, 100, always},
		{"LongestChain", &r.LongestChain, 6, 1, 100, always},

		{"SlimeHealth", &r.SlimeHealth, 3, 1, 100, always},
		{"WindUpTicks", &r.WindUpTicks, 32, 1, 4 * second, always},
		{"RespiteTicks", &r.RespiteTicks, 100, 0, 60 * second, always},
		{"FirstWaveSlimes", &r.FirstWaveSlimes, 6, 1, 1000, always},
		{"PeakWaveSlimes", &r.PeakWaveSlimes, 28, 1, 1000, always},
		{"PeakWave", &r.PeakWave, 9, 2, 100, always},
		{"PeakTicks", &r.PeakTicks, 180 * second, 1, 3600 * second, always},
		{"BreatherTicks", &r.BreatherTicks, 150, 1, 60 * second, always},
		{"SpawnTicks", &r.SpawnTicks, 4 * second, 1, 60 * second, always},
		{"PatienceTicks", &r.PatienceTicks, 10 * second, second, 60 * second, always},

		{"SpikyPercent", &r.SpikyPercent, 18, 0, 100, always},
		{"SpitterPercent", &r.SpitterPercent, 14, 0, 100, always},
		{"BigPercent", &r.BigPercent, 10, 0, 100, always},
		{"GoldenPercent", &r.GoldenPercent, 6, 0, 100, always},
		{"DoublingToughness", &r.DoublingToughness, 3, 1, 100, always},
		{"SturdyToughness", &r.SturdyToughness, 3, 0, 100, always},
		{"DyingTicks", &r.DyingTicks, 50, 1, 10 * second, always},
		{"BristleTicks", &r.BristleTicks, 100, 1, 10 * second, always},
		{"SplitCount", &r.SplitCount, 3, 0, 5, always},
		{"BigShockReach", (*int32)(&r.BigShockReach), 80 * px, 0, 1024 * px, always},
		{"GlobSpeed", (*int32)(&r.GlobSpeed), 6 * px, 2 * px, fastest, always},

		{"RoundsToWin", &r.RoundsToWin, 3, 1, 100, always},
		{"BoltRewindTicks", &r.BoltRewindTicks, 90, 1, 4 * second, always},
		{"BoltReloadTicks", &r.BoltReloadTicks, 4 * second, 1, 60 * second, always},
		{"BoltSpeed", (*int32)(&r.BoltSpeed), 11 * px, px, fastest, always},

		{"Teams", (*int32)(&r.Teams), 0, 0, 1, added},
		{"RigidProps", (*int32)(&r.RigidProps), 1, 1, 1, added},
		{"NewLessons", (*int32)(&r.NewLessons), 1, 0, 1, added},

		{"MaxEchoes", &r.MaxEchoes, mostEchoes, 0, mostEchoes, added},
		{"EchoFadeTicks", &r.EchoFadeTicks, 24, 1, 10 * second, added},
		{"ReplayReachPercent", &r.ReplayReachPercent, 200, 100, 400, stored{since: 2, before: 100}},
		{"ReplayDamagePercent", &r.ReplayDamagePercent, 300, 100, 1000, stored{since: 2, before: 100}},
		{"LastingWounds", (*int32)(&r.LastingWounds), 1, 0, 1, added},
		{"Riding", (*int32)(&r.Riding), 1, 0, 1, added},
		{"PassengersPay", (*int32)(&r.PassengersPay), 1, 0, 1, added},
		{"NoStalling", (*int32)(&r.NoStalling), 1, 0, 1, added},

		{"KillPoints", &r.KillPoints, 10, 1, 10, added},
		{"TimeKillFactor", &r.TimeKillFactor, 3, 1, 10, added},
		{"TeamKillFactor", &r.TeamKillFactor, 2, 1, 10, added},
		{"TimeKillBonusTicks", &r.TimeKillBonusTicks, 12, 0, 10 * second, added},

		{"DashSpeed", (*int32)(&r.DashSpeed), 13 * px, 0, fastest, added},
		{"DashTicks", &r.DashTicks, 10, 1, second, added},
		{"DashSafeTicks", &r.DashSafeTicks, 9, 0, second, added},
		{"DashRestTicks", &r.DashRestTicks, 32, 0, 3 * second, added},
		{"WallKickSpeed", (*int32)(&r.WallKickSpeed), 8 * px, 0, fastest, added},
		{"WallSlideSpeed", (*int32)(&r.WallSlideSpeed), 4 * px, px, fastest, added},
		{"StrainPerPunch", &r.StrainPerPunch, 45, 0, windedStrain, added},
		{"WindedTicks", &r.WindedTicks, 40, 1, 4 * second, added},

		{"ShellPercent", &r.ShellPercent, 6, 0, 100, added},
		{"FlyerPercent", &r.FlyerPercent, 8, 0, 100, added},
		{"LeechPercent", &r.LeechPercent, 5, 0, 100, added},
		{"MimicPercent", &r.MimicPercent, 6, 0, 100, added},
		{"PincerTicks", &r.PincerTicks, 30, 1, 4 * second, added},
		{"ShellTicks", &r.ShellTicks, 25 * second, 1, 120 * second, added},
		{"SwoopSpeed", (*int32)(&r.SwoopSpeed), 8 * px, px, fastest, added},
		{"LeechDrainPercent", &r.LeechDrainPercent, 150, 0, 1000, added},
		{"MimicCharges", &r.MimicCharges, 3, 0, 5, added},

		{"IntroTicks", &r.IntroTicks, 3 * second, 0, 60 * second, added},
		{"QuickTicks", &r.QuickTicks, 70, 0, 10 * second, added},
		{"QuickBreatherTicks", &r.QuickBreatherTicks, 50, 1, 60 * second, added},
		{"OvertimeTicks", &r.OvertimeTicks, 60 * second, 0, 600 * second, added},
		{"CellsPerSlime", &r.CellsPerSlime, 3, 0, 100, added},

		{"RoundTicks", &r.RoundTicks, 45 * second, 0, 600 * second, added},
		{"PickupTicks", &r.PickupTicks, 9 * second, 0, 600 * second, added},
		{"SlowMotionTicks", &r.SlowMotionTicks, 135, 0, 4 * second, added},

		{"HazardDamage", &r.HazardDamage, 20, 1, 1000, added},
		{"CaughtTicks", &r.CaughtTicks, 3 * second, 1, 10 * second, added},
		{"EchoRestTicks", &r.EchoRestTicks, 0, 0, 10 * second, added},
		{"ExtraToughness", &r.ExtraToughness, 0, 0, 10, added},

		{"CharmWaves", &r.CharmWaves, 3, 0, 100, added},
		{"ChoiceTicks", &r.ChoiceTicks, 15 * second, 1, 60 * second, added},
		{"StartCharms", &r.StartCharms, 0, 0, 1<<CharmCount - 1, added},
		{"BossWaves", &r.BossWaves, 10, 0, 100, added},
		{"BossTicks", &r.BossTicks, 90 * second, 1, 600 * second, added},
		{"ThinLevel", &r.ThinLevel, 19, 0, 100, added},
		{"ThinPercent", &r.ThinPercent, 10, 0, 100, added},
	}
}

// storedRows returns the rows that the rules' own version stores.
func (r *Rules) storedRows() []rule {
	return slices.DeleteFunc(r.table(), func(row rule) bool { return row.since > r.Version })
}

// DefaultRules returns the usual rules of a mode, in a version.
func DefaultRules(version Version, mode Mode) Rules {
	r := Rules{Version: version}
	for _, row := range r.table() {
		if *row.value = row.usual; row.since > version {
			*row.value = row.before
		}
	}
	r.Mode = mode
	if version >= 2 {
		// Short, aimed rewinds are cheap. Long blind ones undo only a third of what happens.
		r.MinRewindTicks, r.RefillPercent, r.KillBonusTicks = 60, 33, 8
	}
	switch mode {
	case Versus:
		// Undoing a blow must cost enough that the next one sticks.
		r.MinRewindTicks, r.DefeatTicks = 150, 2*TickRate
		r.WoundDamage, r.InvulnerableTicks = 9, 40
		if version >= 2 {
			r.RefillPercent, r.BreatherTicks, r.ReplayDamagePercent = 50, 90, 200 // the breather follows the slow motion
		}
	case Tutorial:
		r.RefillPercent, r.MinRewindTicks = 200, 1
		r = r.WithPlayers(1)
	}
	return r
}

// WithPlayers returns the rules for so many pandas. Where the version lets the
// number of seats vary, there is one for each.
func (r Rules) WithPlayers(count int32) Rules {
	r.Players = count
	if r.Version >= 2 {
		r.Seats = count
	}
	return r
}

// Validate returns an error that names the first rule that is out of range.
func (r Rules) Validate() error {
	if _, err := VersionOf(int(r.Version)); err != nil {
		return err
	}
	for _, row := range r.table() {
		switch value := *row.value; {
		case row.since > r.Version && value != row.before:
			return fmt.Errorf("the rule %s is %d, but is always %d in rules %d", row.name, value, row.before, r.Version)
		case row.since <= r.Version && (value < row.lowest || value > row.utmost):
			return fmt.Errorf("the rule %s is %d, but must be from %d to %d", row.name, value, row.lowest, row.utmost)
		}
	}
	if r.Players > r.Seats {
		return fmt.Errorf("the rule Players is %d, but there are only %d seats", r.Players, r.Seats)
	}
	if r.Mode == Quest && r.Version < 2 {
		return errors.New("the quest needs rules 2: leave out --rules")
	}
	if r.Mode == Versus && r.Players < 2 {
		return errors.New("versus needs two players: add a partner, or choose another mode")
	}
	return nil
}

// Values returns the rules as a list, to store or send beside their version.
func (r Rules) Values() []int32 {
	var values []int32
	for _, row := range r.storedRows() {
		values = append(values, *row.value)
	}
	return values
}

// RulesFrom is the inverse of [Rules.Values]. It validates what it reads.
func RulesFrom(version Version, values []int32) (Rules, error) {
	r := DefaultRules(version, Coop)
	rows := r.storedRows()
	if len(values) != len(rows) {
		return Rules{}, fmt.Errorf("the rules have %d values, but version %d has %d", len(values), version, len(rows))
	}
	for i, row := range rows {
		*row.value = values[i]
	}
	if err := r.Validate(); err != nil {
		return Rules{}, err
	}
	return r, nil
}
