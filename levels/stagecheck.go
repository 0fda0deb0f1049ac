package levels

import (
	"errors"
	"fmt"
	"slices"
)

func (a *Arena) stageFaults() (faults []error) {
	s := a.Stage
	if fault := s.settingFault(); fault != nil {
		return []error{fault}
	}
	has := func(name string) bool {
		return slices.ContainsFunc(a.Parts, func(p Part) bool { return p.Class == name })
	}
	fail := func(format string, args ...any) { faults = append(faults, fmt.Errorf(format, args...)) }

	var bosses, lastWave int32
	for i, p := range a.Parts {
		isBoss := classNamed(p.Class).family == boss
		if isBoss {
			bosses++
		}
		switch {
		case isBoss && bosses > 1:
			fail("%s: this is a second boss, and a stage has at most one; remove it", a.placeOf(i))
		case isBoss && p.Wave == 0 && s.Kind == "boss":
			fail(`%s: this %s comes in no wave, so the stage would be won without it; set its "wave" to 1`, a.placeOf(i), p.Class)
		case p.Wave != 0 && a.IsPuzzle():
			fail(`%s: it comes in a wave, and a puzzle has none; remove its "wave", or set the map property stage to fight`, a.placeOf(i))
		}
		lastWave = max(lastWave, p.Wave)
	}
	switch {
	case a.IsPuzzle() && !has("goal"):
		fail("it is a puzzle with no goal; add an object of class goal")
	case s.Kind == "fight" && lastWave == 0:
		fail(`it is a fight with no waves; add a foe, such as a hopper, and set its "wave" to 1`)
	case s.Kind == "boss" && bosses == 0:
		fail("it is a boss stage with no boss; add a mossback, foreman, angler or timekeeper")
	}
	if s.Feat == "peach" && !has("peach") {
		fail("its feat is peach, but it has no peach; add one, or choose another feat")
	}
	return faults
}

func (s *Stage) settingFault() error {
	switch {
	case !slices.Contains(stageKinds, s.Kind):
		return fmt.Errorf("its kind of stage, %.40q, is not %s", s.Kind, oneOf(stageKinds))
	case s.Level < 1 || s.Level > maxLevel:
		return fmt.Errorf("its level, %d, is outside 1 to %d", s.Level, maxLevel)
	case s.ParTicks < 1 || s.ParTicks > maxParTicks:
		return fmt.Errorf("its par, %s, is outside %s to %s seconds", seconds(s.ParTicks), seconds(1), seconds(maxParTicks))
	case !slices.Contains(feats, s.Feat):
		return fmt.Errorf("its feat, %.40q, is not %s", s.Feat, oneOf(feats))
	case s.FeatCount < 0 || s.FeatCount > maxFeatCount:
		return fmt.Errorf("its featcount, %d, is outside 0 to %d", s.FeatCount, maxFeatCount)
	case s.Feat == "peach" && s.FeatCount != 0:
		return errors.New("its feat, peach, has no featcount")
	}
	return nil
}
