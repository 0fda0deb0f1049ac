package sim

import "backpaw/rewind"

// Lesson is a step of the tutorial.
type Lesson uint8

// The lessons, in order.
const (
	NoLesson        Lesson = iota // in the other modes
	LessonMove                    // run
	LessonJump                    // jump a few times
	LessonPunch                   // pop a slime
	LessonOwn                     // hit things, which makes them yours
	LessonRewind                  // hold Rewind while owning something
	LessonReplaying               // let go, and watch it all happen again
	LessonDone                    // a last word before the end
)

// pupil is the seat that the tutorial teaches.
const pupil Seat = 0

// goal returns the progress that passes a lesson.
func (l Lesson) goal() int32 {
	return [...]int32{
		LessonMove:      TickRate, // ticks of running
		LessonJump:      3,        // jumps
		LessonPunch:     1,        // pops
		LessonOwn:       3,        // things claimed
		LessonRewind:    TickRate, // ticks of rewinding
		LessonReplaying: 45,       // ticks of replay
		LessonDone:      3 * TickRate,
	}[l]
}

func (w *World) teach() {
	s := w.now
	w.supplyDummies()
	if s.LessonProgress += w.lessonStep(); s.LessonProgress < s.Lesson.goal() {
		return
	}
	if s.Lesson == LessonDone {
		w.end()
		return
	}
	w.report(LessonPassed, &s.Bodies[pupil], int32(s.Lesson))
	s.Lesson, s.LessonProgress = s.Lesson+1, 0
	w.restack()
}

// lessonStep returns the progress that the player made in this tick.
func (w *World) lessonStep() int32 {
	panda := &w.now.Bodies[pupil]
	done := false
	switch w.now.Lesson {
	case LessonMove:
		done = panda.present() && w.now.Players[pupil].Held.Across() != 0
	case LessonJump:
		done = panda.present() && panda.Jumping && !w.before.Bodies[pupil].Jumping
	case LessonPunch:
		done = w.now.Players[pupil].Kills > w.before.Players[pupil].Kills
	case LessonOwn:
		// A stack of crates counts as one thing.
		return w.countClaimed(Hopper) + min(w.countClaimed(Crate)+w.countClaimed(Boulder), 1)
	case LessonRewind:
		done = w.rewindsAPossession()
	case LessonReplaying:
		done = panda.Time.Mode == rewind.Replaying
	case LessonDone:
		done = true
		if panda.present() && panda.Action == Idle {
			panda.start(Cheering)
		}
	}
	if done {
		return 1
	}
	return 0
}

// countClaimed counts the bodies of a kind that became the pupil's in this tick.
func (w *World) countClaimed(kind Kind) (count int32) {
	for i := range w.now.Bodies {
		b := &w.now.Bodies[i]
		if was := w.before.Find(b.Ref); b.Kind == kind && b.Owner == pupil && was != nil && was.Owner != pupil {
			count++
		}
	}
	return count
}

func (w *World) rewindsAPossession() bool {
	for i := range w.now.Bodies {
		if b := &w.now.Bodies[i]; b.Kind != Panda && b.follows(pupil) {
			return true
		}
	}
	return false
}

// supplyDummies keeps a few hoppers about, which never attack. Once the pupil
// can pop one, they are made sturdy, so that there is time to own and rewind them.
func (w *World) supplyDummies() {
	wanted, sturdiness := int32(3), int16(4)
	switch lesson := w.now.Lesson; {
	case lesson < LessonPunch || lesson == LessonDone:
		return
	case lesson == LessonPunch:
		wanted, sturdiness = 1, 1
	}
	w.fetchStragglers()
	if w.now.Tick%20 != 0 || w.countSlimes() >= wanted {
		return
	}
	feet := w.arena.Spawners[w.now.Random.Below(int32(len(w.arena.Spawners)))]
	if dummy := w.hatch(Hopper, standingAt(feet, Hopper)); dummy != nil {
		dummy.MaxHealth *= sturdiness
		dummy.Health = dummy.MaxHealth
	}
}
