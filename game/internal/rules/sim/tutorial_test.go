package sim

import (
	"testing"

	"backpaw/game/internal/rules/fixed"
)

// atLesson returns the tutorial as a lesson begins, after a while of punching the air.
func atLesson(t *testing.T, lesson Lesson) *scene {
	s := newScene(t, Tutorial, onArena("tutorial"))
	s.now.Wave = Wave{}
	for range 5 {
		s.tap(Punch, 59)
	}
	s.now.Lesson = lesson
	s.setScene()
	return s
}

func TestNoLessonPassesByItself(t *testing.T) {
	rules := DefaultRules(NewestVersion, Tutorial)
	for _, lesson := range rules.syllabus() {
		if lesson == NoLesson || lesson == LessonDone {
			continue
		}
		s := atLesson(t, lesson)
		s.wait(40 * TickRate)
		want(t, "the lesson after waiting", s.now.Lesson, lesson)

		s = atLesson(t, lesson)
		s.hold(Rewind, 2*TickRate)
		s.wait(3 * TickRate)
		want(t, "the lesson after a bare rewind", s.now.Lesson, lesson)
	}
}

func TestUndoingAWoundPassesItsLessonEvenAfterAKnockout(t *testing.T) {
	s := atLesson(t, LessonUndo)
	for s.counts[Revived] == 0 && s.now.Tick < 120*TickRate {
		s.wait(1)
	}
	s.until(Wounded, 0)
	s.wait(20)
	s.until(LessonPassed, Rewind)
	want(t, "the next lesson", s.now.Lesson, LessonEncore)
}

func TestTheShellLessonWaitsForAnEcho(t *testing.T) {
	s := atLesson(t, LessonShell)
	s.until(Spawned, 0)
	shell := &s.now.Bodies[len(s.now.Bodies)-1]
	for range propsPerShell {
		s.hit(shell, blow{by: 0, chain: 2, byProp: true})
	}
	s.until(Spawned, 0)
	want(t, "the lesson", s.now.Lesson, LessonShell)
	want(t, "shells", s.countSlimes(), 1)
}

func TestWhatALessonSetGoingDoesNothingForTheNext(t *testing.T) {
	s := atLesson(t, LessonPunch)
	s.until(Spawned, 0)
	s.wait(30)
	slime := &s.now.Bodies[len(s.now.Bodies)-1]
	s.hit(slime, blow{by: 0, damage: 100, velocity: fixed.V(2, -6), launches: true, chain: 1})
	s.now.LessonProgress = 1
	s.wait(10 * TickRate)
	want(t, "the lesson", s.now.Lesson, LessonOwn)
	want(t, "its progress", s.now.LessonProgress, 0)

	s = atLesson(t, LessonUndo)
	s.until(Wounded, 0)
	s.until(LessonPassed, Rewind)
	s.hold(Rewind, 2*TickRate)
	s.wait(TickRate)
	want(t, "the pause, in mid-replay", s.now.LessonPause, pauseTicks)
}
