// Package settings is the screens for the player's name, controls, sound and picture.
package settings

import (
	"cmp"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
	"backpaw/net/netplay"
)

// settingsPage changes the player's preferences. They take effect at once, and
// are saved on leaving.
type settingsPage struct {
	*shell.Shell
	form widget.Form
}

// Open shows the Settings screen.
func Open(s *shell.Shell) {
	s.Push(shell.Page{Screen: &settingsPage{Shell: s}, OnClose: s.SaveSettings})
}

func (*settingsPage) Title() string { return "Settings" }

func (p *settingsPage) Show(ui *widget.UI, c canvas.Canvas) {
	p.form.Begin(ui, c)
	widget.Heading(c, "Settings")
	widget.Panel(c, canvas.XYWH(70, 108, 1140, 490))
	p.playerColumn(c, &widget.Rows{Place: canvas.XYWH(100, 126, 528, 58), Gap: 10})
	p.machineColumn(c, &widget.Rows{Place: canvas.XYWH(652, 126, 528, 58), Gap: 10})
	if p.SettingsProblem != nil {
		place := canvas.XYWH(70, 604, 1140, 62)
		widget.Panel(c, place)
		widget.Paragraph(c, shell.Sentence(p.SettingsProblem), place.Inset(7),
			canvas.TextStyle{Size: widget.Small, Color: canvas.Red, Align: canvas.Center})
	}
	if p.form.Footer("Back") {
		p.Pop()
	}
}

func (p *settingsPage) playerColumn(c canvas.Canvas, rows *widget.Rows) {
	form, network := &p.form, &p.Settings.Network
	widget.Section(c, rows, "YOU")
	if form.Entry(rows.Next(), "Name", cmp.Or(p.Base.Name, "Not set")) {
		AskName(p.Shell)
	}
	form.Note("What your friends see, and what your replays say.")
	if form.Entry(rows.Next(), "Controls", "Keys and pads") {
		p.Push(shell.Page{Screen: &rebindPage{Shell: p.Shell}})
	}
	form.Note("Change the keys and buttons, and the dead zones.")

	widget.Section(c, rows, "ONLINE")
	delays := []string{"Automatic", "None", "1 tick"}
	for ticks := store.Delay(2); ticks <= max(8, network.InputDelay); ticks++ {
		delays = append(delays, ticks.String()+" ticks")
	}
	if at := int(network.InputDelay - store.AutoDelay); form.Choice(rows.Next(), "Input delay", delays, &at) {
		network.InputDelay = store.AutoDelay + store.Delay(at)
		p.Base.InputDelay = inputDelay(network.InputDelay)
	}
	form.Note("More delay means fewer corrections, but a heavier feel. It applies to your next game.")
	if on := !p.Base.NoLagFilter; form.Toggle(rows.Next(), "Lag filter", &on) {
		p.Settings.Display.LagFilter, p.Base.NoLagFilter = on, !on
	}
	form.Note("Shows lagging friends a moment late, where they really went. Off, they jump about.")
	if browser.InPage { // a page uses no relay, and makes no invites
		return
	}
	row := rows.Next()
	if form.Entry(widget.Column(row, 0, 2), "Relay", whetherSet(network.Relay)) {
		askRelay(p.Shell)
	}
	form.Note("A TURN server, for Internet games where the routers allow no direct path.")
	if form.Entry(widget.Column(row, 1, 2), "Page", whetherSet(network.Page)) {
		askPage(p.Shell)
	}
	form.Note("Where backpaw.html is on the web. With it, your invite for browsers is a link.")
}

// whetherSet hides a value, since a relay's holds a password and the player may be streaming.
func whetherSet(value string) string {
	if value == "" {
		return "None"
	}
	return "Set"
}

func (p *settingsPage) machineColumn(c canvas.Canvas, rows *widget.Rows) {
	form, volume, display := &p.form, &p.Settings.Sound, &p.Settings.Display
	widget.Section(c, rows, "SOUND")
	form.Slider(rows.Next(), "Effects", &volume.Effects, 100)
	form.Slider(rows.Next(), "Music", &volume.Music, 100)

	widget.Section(c, rows, "PICTURE")
	form.Toggle(rows.Next(), "Fullscreen", &display.Fullscreen)
	form.Note("F11 does this anywhere.")
	form.Toggle(rows.Next(), "Calm", &display.Calm)
	form.Note("Less shake and flashing.")
	form.Toggle(rows.Next(), "Low effects", &display.LowEffects)
	form.Note("For slow computers: no ripples, and fewer particles.")
}

// AskName asks for the player's name.
func AskName(s *shell.Shell) {
	s.Ask(s.Base.Name, &widget.Prompt{
		Heading: "Your name", Help: "What your friends see, and what your replays say.",
		Verb: "Done", MaxRunes: setup.MaxName,
		Submit: func(name string) error {
			s.Settings.Name = setup.CleanName(name)
			s.Base.Name = s.Settings.Name
			s.SaveSettings()
			s.Pop()
			return nil
		},
	})
}

func askRelay(s *shell.Shell) {
	s.Ask(s.Settings.Network.Relay, &widget.Prompt{
		Heading: "Relay",
		Help:    "Any standard TURN server will do, and it is enough that one of you has it. It is used only for Internet games. Leave this empty for none.",
		Example: "turn:USER:PASSWORD@HOST:3478", Verb: "Done", MaxRunes: store.MaxTextBytes / 4,
		Submit: func(relay string) error {
			if err := (connect.Options{Relay: relay}).Check(); err != nil {
				return err
			}
			s.Settings.Network.Relay = relay
			s.Base.Network.Relay = relay
			s.Pop()
			return nil
		},
	})
}

func askPage(s *shell.Shell) {
	s.Ask(s.Settings.Network.Page, &widget.Prompt{
		Heading: "Page",
		Help:    "Put backpaw.html on any https site, and give its address here. A friend then joins by opening a link. Leave this empty for none.",
		Example: "https://example.org/backpaw.html", Verb: "Done", MaxRunes: store.MaxTextBytes,
		Submit: func(text string) error {
			page, err := connect.ParsePage(text)
			if err != nil {
				return err
			}
			s.Settings.Network.Page, s.Base.Network.Page = page, page
			s.Pop()
			return nil
		},
	})
}

func inputDelay(delay store.Delay) int {
	if delay == store.AutoDelay {
		return netplay.AutoDelay
	}
	return int(delay)
}
