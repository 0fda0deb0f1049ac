package anim

import (
	"slices"

	"backpaw/game/internal/show/canvas"
)

// maxBones is the most that a rig can have. It lets a pose live on the stack.
const maxBones = 24

// rig is a skeleton and its animations.
type rig struct {
	bones   []bone // from the back to the front
	outward []int  // the bones again, each after its parent
	actions map[string]*action
}

type bone struct {
	name   string
	parent int // or -1
	rest   pose
}

// action holds the track of each bone that it moves.
type action [maxBones]*track

func (l *Library) readRig(e *element) *rig {
	made := &rig{actions: map[string]*action{}}
	children := e.childrenNamed("bone")
	if len(children) > maxBones {
		e.fail("it has %d bones; the limit is %d", len(children), maxBones)
		return made
	}
	for _, child := range children {
		name := child.required("name")
		if made.find(name) >= 0 {
			child.fail("the rig already has a bone called %q", name)
		}
		made.bones = append(made.bones, bone{name: name, rest: l.readPose(child)})
	}
	for i, child := range children {
		parent := child.text("parent", "")
		if made.bones[i].parent = made.find(parent); parent != "" && made.bones[i].parent < 0 {
			child.fail("the rig has no bone called %q", parent)
		}
	}
	if made.addDescendants(-1); len(made.outward) < len(made.bones) {
		e.fail("a bone is its own ancestor")
	}
	return made
}

func (r *rig) find(name string) int {
	return slices.IndexFunc(r.bones, func(b bone) bool { return b.name == name })
}

// addDescendants adds all the bones below one to r.outward. Bones in a cycle are below none.
func (r *rig) addDescendants(parent int) {
	for i, b := range r.bones {
		if b.parent == parent {
			r.outward = append(r.outward, i)
			r.addDescendants(i)
		}
	}
}

// act adds an action's poses to the bones that it moves.
func (r *rig) act(poses *[maxBones]pose, actionName string, ticks float64) {
	tracks := r.actions[actionName]
	if tracks == nil {
		return
	}
	for i, t := range tracks[:len(r.bones)] {
		if t != nil {
			poses[i] = poses[i].plus(t.at(ticks))
		}
	}
}

// Character is a rig in one skin, ready to draw. It never changes, so goroutines may share it.
type Character struct {
	rig     *rig
	sprites []*canvas.Sprite // by part number
}

// Draw draws the character as it is some ticks into an action. The ticks needn't
// be whole. In an action that it has no animation for, it stands at rest.
// Each overlay is a further action, such as "beaten", whose poses are added to those before.
func (ch *Character) Draw(c canvas.Canvas, place canvas.Matrix, actionName string, ticks float64, tint canvas.Color, overlays ...string) {
	var places [maxBones]canvas.Matrix
	var poses [maxBones]pose
	for i := range ch.rig.bones {
		poses[i] = ch.rig.bones[i].rest
	}
	ch.rig.act(&poses, actionName, ticks)
	for _, name := range overlays {
		ch.rig.act(&poses, name, ticks)
	}
	for _, i := range ch.rig.outward {
		b := &ch.rig.bones[i]
		now, parent := poses[i], place
		if b.parent >= 0 {
			parent = places[b.parent]
			now.alpha *= poses[b.parent].alpha
		}
		poses[i], places[i] = now, parent.Move(now.shift).Turn(now.degrees/360).Scale(now.scale.X, now.scale.Y)
	}
	for i := range ch.rig.bones {
		if sprite := ch.sprites[poses[i].part]; sprite != nil && poses[i].alpha > 0 {
			c.Sprite(sprite, places[i], tint.Alpha(poses[i].alpha))
		}
	}
}
