package view

import (
	"backpaw/game/internal/rules/fixed"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/anim"
)

// overlays are the animations that show a figure's state, on top of its action.
type overlays struct {
	names [5]string
	count int
}

func (o *overlays) add(name string, wanted bool) {
	if wanted && name != "" {
		o.names[o.count] = name
		o.count++
	}
}

var replayedBlows = [sim.ActionCount]string{
	sim.Jab: "replayed-jab", sim.Cross: "replayed-cross", sim.Smash: "replayed-smash",
	sim.Uppercut: "replayed-uppercut", sim.Diving: "replayed-diving",
}

// toughLooks are the looks of the first few grades of Figure.Toughness. The last serves for all the rest.
var toughLooks = [...]string{"", "tough", "tough", "tougher", "tougher", "tougher", "toughest"}

var teamFlags = [...]string{"red-team", "blue-team"}

func poseOf(figure *sim.Figure, frame *sim.Frame) Pose {
	pose := Pose{Kind: figure.Kind, Owner: figure.Owner, Action: figure.Action, Tick: float64(figure.ActionTick), FacesLeft: figure.FacesLeft}
	if isGilded(figure) {
		pose.wash = anim.Gilt
	}
	switch o := &pose.overlays; {
	case figure.Kind.IsSlime():
		o.add(toughLooks[min(int(figure.Toughness), len(toughLooks)-1)], true)
		o.add("worn", figure.Kind == sim.Shell && figure.Armour > 0 && figure.Armour < fixed.One/2)
		o.add("cracked", figure.Kind == sim.Shell && figure.Armour == 0)
		o.add("run-down", figure.Kind == sim.Mimic && figure.Charges == 0)
		o.add("beaten", figure.Beaten)
	case isPanda(figure.Kind) && isPlayer(figure.Owner) && figure.Action < sim.ActionCount:
		o.add(teamFlags[teamOf(figure.Owner)], frame.Teams && figure.Kind == sim.Panda)
		o.add("peppered", figure.Peppered && figure.Action != sim.Downed)
		o.add(replayedBlows[figure.Action], figure.Replayed)
		o.add("iron-pawed", figure.Replayed && figure.Action.IsPunch() && hasCharm(frame, figure.Owner, sim.IronPaw))
	default:
		pose.dressForBossFight(figure, frame)
	}
	return pose
}
