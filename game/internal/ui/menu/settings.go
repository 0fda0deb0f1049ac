package menu

import (
	"cmp"

	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/store"
	"backpaw/game/internal/ui/widget"
)

// settingsPage changes the player's preferences. They take effect at once, and
// are saved on leaving.
type settingsPage struct {
	*app
	form widget.Form
}

func (a *app) openSettings() {
	a.push(page{Screen: &settingsPage{app: a}, onClose: a.saveSettings})
}

func (*settingsPage) Title() string { return "Settings" }

func (p *settingsPage) Show(ui *widget.UI, c canvas.Canvas) {
	p.form.Begin(ui, c)
	widget.Heading(c, "Settings")
	widget.Panel(c, canvas.XYWH(70, 108, 1140, 490))
	p.playerColumn(c, &widget.Rows{Place: canvas.XYWH(100, 126, 528, 58), Gap: 10})
	p.machineColumn(c, &widget.Rows{Place: canvas.XYWH(652, 126, 528, 58), Gap: 10})
	if p.settingsProblem != nil {
		place := canvas.XYWH(70, 604, 1140, 62)
		widget.Panel(c, place)
		widget.Paragraph(c, sentence(p.settingsProblem), place.Inset(7),
			canvas.TextStyle{Size: widget.Small, Color: canvas.Red, Align: canvas.Center})
	}
	if p.form.Footer("Back") {
		p.pop()
	}
}

func (p *settingsPage) playerColumn(c canvas.Canvas, rows *widget.Rows) {
	form, network := &p.form, &p.settings.Network
	section(c, rows, "YOU")
	if form.Entry(rows.Next(), "Name", cmp.Or(p.base.Name, "Not set")) {
		p.askName()
	}
	form.Note("What your friend sees, and what your replays say.")
	if form.Entry(rows.Next(), "Controls", "Keys and pads") {
		p.push(page{Screen: &rebindPage{app: p.app}})
	}
	form.Note("Change the keys and buttons, and the dead zones.")

	section(c, rows, "ONLINE")
	delays := []string{"Automatic", "None", "1 tick"}
	for ticks := store.Delay(2); ticks <= max(8, network.InputDelay); ticks++ {
		delays = append(delays, ticks.String()+" ticks")
	}
	if at := int(network.InputDelay - store.AutoDelay); form.Choice(rows.Next(), "Input delay", delays, &at) {
		network.InputDelay = store.AutoDelay + store.Delay(at)
		p.base.InputDelay = inputDelay(network.InputDelay)
	}
	form.Note("More delay means fewer corrections, but a heavier feel. It applies to your next game.")
	relay := "None"
	if network.Relay != "" {
		relay = "Set" // it holds a password, and the player may be streaming
	}
	if form.Entry(rows.Next(), "Relay", relay) {
		p.askRelay()
	}
	form.Note("A TURN server, for Internet games where the routers allow no direct path.")
}

func (p *settingsPage) machineColumn(c canvas.Canvas, rows *widget.Rows) {
	form, volume, display := &p.form, &p.settings.Sound, &p.settings.Display
	section(c, rows, "SOUND")
	form.Slider(rows.Next(), "Effects", &volume.Effects, 100)
	form.Slider(rows.Next(), "Music", &volume.Music, 100)

	section(c, rows, "PICTURE")
	form.Toggle(rows.Next(), "Fullscreen", &display.Fullscreen)
	form.Note("F11 does this anywhere.")
	form.Toggle(rows.Next(), "Calm", &display.Calm)
	form.Note("Less shake and flashing.")
	form.Toggle(rows.Next(), "Low effects", &display.LowEffects)
	form.Note("For slow computers: no ripples, and fewer particles.")
}

// section starts a group of rows with a small heading.
func section(c canvas.Canvas, rows *widget.Rows, name string) {
	const height = 48
	c.Text(name, canvas.Pt(rows.Place.X+6, rows.Place.Y+26), canvas.TextStyle{Size: widget.Small, Color: canvas.Gold})
	rows.Place.Y += height
}

func (a *app) askName() {
	a.ask(a.base.Name, &widget.Prompt{
		Heading: "Your name", Help: "What your friend sees, and what your replays say.",
		Verb: "Done", MaxRunes: setup.MaxName,
		Submit: func(name string) error {
			a.settings.Name = setup.CleanName(name)
			a.base.Name = a.settings.Name
			a.saveSettings()
			a.pop()
			return nil
		},
	})
}

func (a *app) askRelay() {
	a.ask(a.settings.Network.Relay, &widget.Prompt{
		Heading: "Relay",
		Help:    "Any standard TURN server will do, and it is enough that one of you has it. It is used only for Internet games. Leave this empty for none.",
		Example: "turn:USER:PASSWORD@HOST:3478", Verb: "Done", MaxRunes: store.MaxTextBytes / 4,
		Submit: func(relay string) error {
			if err := (connect.Options{Relay: relay}).Check(); err != nil {
				return err
			}
			a.settings.Network.Relay = relay
			a.base.Network.Relay = relay
			a.pop()
			return nil
		},
	})
}

// ask opens a prompt that starts with some text.
func (a *app) ask(text string, prompt *widget.Prompt) {
	prompt.Cancel = a.pop
	prompt.SetText(text)
	a.push(page{Screen: prompt})
}
