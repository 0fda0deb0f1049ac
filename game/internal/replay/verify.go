package replay

import (
	"context"
	"fmt"

	"backpaw/game/internal/rules/sim"
	"backpaw/rewind"
)

// Mismatch is a tick at which the simulation doesn't reach the recorded state.
type Mismatch struct {
	Tick     rewind.Tick
	LastGood rewind.Tick // the checkpoint before it, or 0
	Detail   string
}

func (m *Mismatch) Error() string {
	return fmt.Sprintf("the replay doesn't match its recording at tick %d (%s), though it does up to tick %d: %s",
		m.Tick, Clock(m.Tick), m.LastGood, m.Detail)
}

// FooterOf returns the footer of a match that ends at a tick in its ring.
func FooterOf(world *sim.World, rules sim.Rules, tick rewind.Tick, end Outcome) Footer {
	state := world.Ring().At(tick)
	kills, rewinds := state.Totals()
	footer := Footer{
		End: end, Ticks: tick, Checksum: world.Checksum(state),
		Kills: int32(kills), Rewinds: int32(rewinds), Wave: state.Wave.Number,
	}
	if hasVerdict(rules) {
		var last sim.Frame
		world.Frame(tick, &last)
		footer.Verdict = Verdict{Known: true, Score: last.Score, Over: last.Over, Winner: last.Winner, WonTick: last.Run.WonTick}
	}
	return footer
}

// Verify plays a replay at full speed, as far as it can be read, and returns
// the result as simulated. Its End is [Truncated] if the file has no footer.
// If the error is a [*Mismatch], the result is of that tick, and ends in desync.
func Verify(r *Replay) (Footer, error) { return VerifyContext(context.Background(), r, new(sim.Frame)) }

// VerifyContext is [Verify], but gives up when ctx ends. It fills last with the result's tick.
func VerifyContext(ctx context.Context, r *Replay, last *sim.Frame) (Footer, error) {
	world, err := sim.NewWorld(r.Setup.World)
	if err != nil {
		return Footer{}, err
	}
	end := Truncated
	if r.Footer != nil {
		end = r.Footer.End
	}
	if err = r.Play(world, func(rewind.Tick) bool { return ctx.Err() == nil }); err != nil {
		end = Desync
	} else if tick := world.Ring().Newest(); tick < r.Ticks() {
		return Footer{}, fmt.Errorf("verified only up to tick %d: %w", tick, context.Cause(ctx))
	}
	world.Frame(world.Ring().Newest(), last)
	return FooterOf(world, r.Setup.World.Rules, world.Ring().Newest(), end), err
}

// Play steps a new world through the replay. It calls visit for tick 0 and
// after each step, and stops when that returns false. The only error is a
// [*Mismatch], whose tick is not visited.
func (r *Replay) Play(world *sim.World, visit func(rewind.Tick) bool) error {
	for tick := rewind.Tick(0); ; tick++ {
		if detail := r.disagreement(world, tick); detail != "" {
			return &Mismatch{Tick: tick, LastGood: max(tick-1, 0) / CheckpointTicks * CheckpointTicks, Detail: detail}
		}
		if !visit(tick) || tick == r.Ticks() {
			return nil
		}
		world.Step(r.Inputs[tick])
	}
}

// disagreement compares a tick with whatever the file says of it.
func (r *Replay) disagreement(world *sim.World, tick rewind.Tick) string {
	const checksums = "the checksum is %016x, and was recorded as %016x"
	if second := int(tick / CheckpointTicks); tick%CheckpointTicks == 0 && second > 0 && second <= len(r.Checksums) {
		if got, want := world.Checksum(world.Ring().At(tick)), r.Checksums[second-1]; got != want {
			return fmt.Sprintf(checksums, got, want)
		}
	}
	if r.Footer == nil || tick != r.Footer.Ticks {
		return ""
	}
	switch got, want := FooterOf(world, r.Setup.World.Rules, tick, r.Footer.End), *r.Footer; {
	case got.Checksum != want.Checksum:
		return fmt.Sprintf(checksums, got.Checksum, want.Checksum)
	case got.Verdict != want.Verdict:
		return fmt.Sprintf("the score and the winner are %d and %d, and were recorded as %d and %d",
			got.Verdict.Score, got.Verdict.Winner, want.Verdict.Score, want.Verdict.Winner)
	case got != want:
		return fmt.Sprintf("kills, rewinds and wave are %d, %d and %d, and were recorded as %d, %d and %d",
			got.Kills, got.Rewinds, got.Wave, want.Kills, want.Rewinds, want.Wave)
	}
	return ""
}
