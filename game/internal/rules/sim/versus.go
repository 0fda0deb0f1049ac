package sim

// runRounds referees versus. A round is won by a knockout that its victim
// doesn't rewind in time. In the breather after it, the winner cheers.
func (w *World) runRounds() {
	round := &w.now.Wave
	for seat := range w.pandas() {
		countDown(&w.now.Players[seat].ReloadTicks)
	}
	if round.Number == 0 {
		w.startRound()
	}
	if !countDown(&round.BreatherTicks) {
		if w.countToDefeat(1) {
			w.endRound()
		}
		return
	}
	winner := w.now.Winner
	switch {
	case round.BreatherTicks > 0:
		if winner != Nobody && w.now.Bodies[winner].present() && w.now.Bodies[winner].Action == Idle {
			w.now.Bodies[winner].start(Cheering)
		}
	case winner != Nobody && w.now.Players[winner].Rounds >= w.rules.RoundsToWin:
		w.end()
	default:
		w.resetArena()
		w.startRound()
	}
}

func (w *World) startRound() {
	w.now.Wave = Wave{Number: w.now.Wave.Number + 1}
	w.announce(RoundStarted, Nobody, w.now.Wave.Number)
}

// endRound gives the round to the panda left standing. With both down, it is a draw.
func (w *World) endRound() {
	w.now.Winner = Nobody
	for seat := range Seat(w.rules.Players) {
		if w.now.Bodies[seat].Standing() {
			w.now.Winner = seat
			w.now.Players[seat].Rounds++
			w.now.Players[seat].Kills++
		}
	}
	w.now.Wave.BreatherTicks, w.now.DefeatTicks = w.rules.BreatherTicks, 0
	w.announce(RoundEnded, w.now.Winner, w.now.Wave.Number)
}
