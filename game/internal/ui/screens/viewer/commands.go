package viewer

import (
	"slices"
	"strings"
	"unicode"

	"backpaw/game/internal/replay/seek"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/ui/controls"
	"backpaw/game/internal/ui/widget"
	"backpaw/rewind"
)

// command is something that the player can ask for.
type command int

const (
	nothing command = iota
	playOrPause
	leave
	playBackwards
	playForwards
	skipBack
	skipOn
	tickBack
	tickOn
	slower
	faster
	markBack
	markOn
	toStart
	toEnd
	clipIn
	clipOut
	saveClip
	toggleButtons
	takeOver
	help
	commandCount
)

// binding is how a command is given, and how that is shown. Those with no
// control of their own use the menus': see pressedCommand.
type binding struct {
	caption  string
	key, pad string   // labels
	letters  string   // that give it when typed, so that it goes with the label in any layout
	place    string   // the key that gives it in a layout with no Latin letters
	controls []string // other keys and pad buttons
}

var bindings = [commandCount]binding{
	playOrPause:   {caption: "Play or pause", key: "Space", pad: "A"},
	leave:         {caption: "Leave", key: "Esc", pad: "B"},
	playBackwards: {"Play backwards", "R", "X", "r", "R", []string{"West", "RightStickLeft"}},
	playForwards:  {"Play forwards", "F", "R stick →", "f", "F", []string{"RightStickRight"}},
	skipBack:      {caption: "5 seconds back", key: "←", pad: "←"},
	skipOn:        {caption: "5 seconds on", key: "→", pad: "→"},
	tickBack:      {"One tick back", ",", "LB", ",<", "Comma", []string{"LeftShoulder"}},
	tickOn:        {"One tick on", ".", "RB", ".>", "Period", []string{"RightShoulder"}},
	slower:        {caption: "Slower", key: "↓", pad: "↓", letters: "-"},
	faster:        {caption: "Faster", key: "↑", pad: "↑", letters: "+="},
	markBack:      {"Previous mark", "P", "LT", "p[", "P", []string{"PageUp", "LeftTrigger"}},
	markOn:        {"Next mark", "N", "RT", "n]", "N", []string{"PageDown", "RightTrigger"}},
	toStart:       {caption: "To the start", key: "Home", pad: "L3", controls: []string{"Home", "LeftStick"}},
	toEnd:         {caption: "To the end", key: "End", pad: "R3", controls: []string{"End", "RightStick"}},
	clipIn:        {"Start the clip here", "I", "R stick ↑", "i", "I", []string{"RightStickUp"}},
	clipOut:       {"End the clip here", "O", "R stick ↓", "o", "O", []string{"RightStickDown"}},
	saveClip:      {"Save the clip", "C", "R stick ↓ ↓", "c", "C", nil},
	toggleButtons: {"Show the players' buttons", "B", "Select", "b", "B", []string{"Select"}},
	takeOver:      {"Take over from here", "T", "Y", "t", "T", []string{"North"}},
	help:          {"Help", "H", "Start", "h?", "H", []string{"F1", "Start"}},
}

// label names what gives a command on the device in use.
func (c command) label(ui *widget.UI) string {
	if ui.Controls.Tool == controls.Gamepad {
		return bindings[c].pad
	}
	return bindings[c].key
}

func (b *binding) pressed(ui *widget.UI) bool {
	return ui.Controls.Struck(b.controls...) || slices.ContainsFunc(ui.Nav.Typed, func(typed rune) bool {
		return strings.ContainsRune(b.letters, unicode.ToLower(typed)) || (typed > unicode.MaxASCII && ui.Controls.Struck(b.place))
	})
}

// pressedCommand returns what this frame's keys, pad buttons or wheel ask for.
func pressedCommand(ui *widget.UI) command {
	for c := range commandCount {
		if bindings[c].pressed(ui) {
			return c
		}
	}
	switch nav := &ui.Nav; {
	case ui.Back():
		return leave
	case nav.Accept:
		return playOrPause
	case nav.X < 0:
		return skipBack
	case nav.X > 0:
		return skipOn
	case nav.Y < 0:
		return faster
	case nav.Y > 0:
		return slower
	case nav.Scroll < 0:
		return tickBack
	case nav.Scroll > 0:
		return tickOn
	}
	return nothing
}

const (
	skipTicks = 5 * sim.TickRate
	// leadInTicks is how long before a mark a jump to it lands, to show what led to it.
	leadInTicks = sim.TickRate
)

func (v *Viewer) obey(ui *widget.UI, c command) {
	p := &v.playhead
	switch c {
	case playOrPause:
		p.toggle(p.backwards)
	case playBackwards:
		p.toggle(true)
	case playForwards:
		p.toggle(false)
	case skipBack:
		p.jump(p.tick() - skipTicks)
	case skipOn:
		p.jump(p.tick() + skipTicks)
	case tickBack:
		p.step(-1)
	case tickOn:
		p.step(1)
	case slower:
		p.shift(-1)
	case faster:
		p.shift(1)
	case markBack:
		p.jump(stopBefore(v.progress.Marks, p.tick(), p.playing))
	case markOn:
		p.jump(stopAfter(v.progress.Marks, p.tick(), p.last))
	case toStart:
		p.jump(0)
	case toEnd:
		p.jump(p.last)
	case clipIn:
		v.selection.startAt(p.tick(), p.last)
	case clipOut:
		p.pause()
		// A pad has no button left for saving, so it marks the same end twice.
		if moved := v.selection.endAt(p.tick(), p.last); !moved && ui.Controls.Tool == controls.Gamepad {
			v.obey(ui, saveClip)
		}
	case saveClip:
		p.pause()
		if !v.selection.marked {
			v.selection.endAt(p.tick(), p.last)
		}
		v.dialog = &clipDialog{viewer: v}
	case toggleButtons:
		v.showButtons = !v.showButtons
	case takeOver:
		if p.pause(); v.isSolution() {
			v.options.Exit() // the player's own try is waiting
		} else {
			v.dialog = &takeOverDialog{viewer: v}
		}
	case help:
		v.dialog = &helpDialog{viewer: v}
	case leave:
		v.options.Exit()
	}
	if c != nothing {
		v.bar.acknowledge(c, ui.Clock)
	}
}

// stopBefore returns the lead-in of the previous mark. In play it passes over
// the one just jumped to, so that pressing again goes further back.
func stopBefore(marks []seek.Mark, tick rewind.Tick, playing bool) rewind.Tick {
	if playing {
		tick -= leadInTicks
	}
	for _, mark := range slices.Backward(marks) {
		if stop := mark.Tick - leadInTicks; stop < tick {
			return stop
		}
	}
	return 0
}

// stopAfter returns the lead-in of the next mark, or the last tick.
func stopAfter(marks []seek.Mark, tick, last rewind.Tick) rewind.Tick {
	for _, mark := range marks {
		if stop := mark.Tick - leadInTicks; stop > tick {
			return stop
		}
	}
	return last
}
