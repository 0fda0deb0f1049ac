package picker

import (
	"strings"
	"time"

	"backpaw/game/internal/online/room"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
	"backpaw/rollback"
)

// The options of each, by value. The first is the usual one.
var (
	scopes = []Option{
		sim.ScopeOwner:  {"What you own", "Whatever you hit last goes back with you, wherever it is."},
		sim.ScopeBubble: {"What is near", "Everything in a bubble around you goes back."},
	}
	matrices = []Option{
		sim.MatrixPaper:    {"Pass through", "They touch nothing."},
		sim.MatrixBacklash: {"Backlash", "They knock others out of their way."},
	}
	versions = []Option{ // the newest first
		{"2, the newest", "Echoes, the dash, a score, things that topple, and up to four pandas."},
		{"1, the classic", "The first release's game, for one or two. It keeps records of its own."},
	}
	syncs = []Option{
		rollback.Rollback: {"Rollback", "Your presses act at once, in one shared world. The best to play."},
		rollback.Lockstep: {"Lockstep", "An experiment: every press waits for the network."},
		rollback.Unsynced: {"Unsynced", "An experiment: nobody waits, and your two worlds drift apart."},
	}
	lags = []Option{
		{"None", "The bot is as near as you are."},
		{"50 ms", "Each way, as across a continent."},
		{"200 ms", "Each way, as across the world on a bad day."},
		{"480 ms", "Each way: nearly a second there and back."},
	}
	latencies = []time.Duration{0, 50 * time.Millisecond, 200 * time.Millisecond, 480 * time.Millisecond}
	screens   = []Option{{"Yours", "The usual picture."}, {"Both", "Yours and the bot's, side by side."}}
)

// Lag is a pretend link to the bot, in a match at this machine.
type Lag struct {
	Possible     bool // one person plays with one bot
	FromFlags    bool // the command line has asked for one
	level, split uint8
}

// Latency returns the latency that the player has picked, or 0.
func (l *Lag) Latency() time.Duration {
	if !l.Possible {
		return 0
	}
	return latencies[l.level]
}

// On reports whether there is a link, and so any use for netcode.
func (l *Lag) On() bool { return l.Latency() > 0 || l.Possible && l.FromFlags }

// BothScreens reports whether the bot's side is shown too.
func (l *Lag) BothScreens() bool { return l.On() && l.split == 1 }

// More is the options that most players never need, on a page of their own.
type More struct {
	Choice   *room.Choice
	Lag      *Lag   // nil online
	ReadOnly bool   // as for a guest
	Changed  func() // may be nil
}

// setting is one row of the page.
type setting struct {
	section, name, meaning string
	options                []Option
	value                  int
	set                    func(int)
	needs                  string // why it does nothing now, if so
}

func settingOf[T ~uint8 | ~int32](section, name, meaning string, options []Option, value *T) setting {
	return setting{section, name, meaning, options, min(int(*value), len(options)-1), func(i int) { *value = T(i) }, ""}
}

func (m More) settings() []setting {
	scope := settingOf("", "Scope", "What goes back in time when you rewind.", scopes, &m.Choice.Scope)
	matrix := settingOf("", "Collisions", "What things do to others while they rewind.", matrices, &m.Choice.Matrix)
	netcode := settingOf("", "Netcode", "How two machines keep one match in step.", syncs, &m.Choice.Sync)
	rules := setting{section: "GAME", name: "Rules", meaning: "Which version of the game you play.", options: versions,
		value: min(int(sim.NewestVersion-m.Choice.Rules().Version), len(versions)-1),
		set:   func(age int) { m.Choice.Version = sim.NewestVersion - sim.Version(age) }}
	if m.Choice.IsDaily() {
		const usual = "The daily run has the usual one."
		rules.needs, scope.needs, matrix.needs = usual, usual, usual
	}
	if m.Lag == nil {
		netcode.section = "NETWORK"
		return []setting{rules, scope, matrix, netcode}
	}
	lag := settingOf("NETWORK", "Pretend lag", "Puts the bot behind a slow link, to feel online play.", lags, &m.Lag.level)
	split := settingOf("", "Screens", "Whose side of that link you see.", screens, &m.Lag.split)
	if !m.Lag.Possible {
		lag.needs = "Needs just you and one bot."
	}
	if !m.Lag.On() {
		netcode.needs, split.needs = "Needs some pretend lag.", "Needs some pretend lag."
	}
	return []setting{rules, scope, matrix, lag, netcode, split}
}

// summary names the options that aren't the usual ones, so that none surprises a player.
func (m More) summary() string {
	var unusual []string
	for _, s := range m.settings() {
		if s.value != 0 && s.needs == "" {
			unusual = append(unusual, s.name+": "+s.options[s.value].Name)
		}
	}
	return strings.Join(unusual, "  •  ")
}

// Row shows the button that leads to the page, over the summary.
func (m More) Row(s *shell.Shell, form *widget.Form, c canvas.Canvas, place canvas.Rect) {
	place.Y, place.H = place.Y+12, 44
	if form.Button(place, "More options") {
		s.Push(shell.Page{Screen: &morePage{Shell: s, More: m}})
	}
	form.Note("The version of the rules, how rewind works, and experiments with the network.")
	widget.Paragraph(c, m.summary(), canvas.XYWH(place.X, place.Bottom()+6, place.W, 44),
		canvas.TextStyle{Size: 15, Color: canvas.Gold, Align: canvas.Center})
}
