//go:build browser

package browsertest

import "github.com/chromedp/chromedp/kb"

// titleButtons holds the middle of each of the title's buttons, on the game's stage.
var titleButtons = map[string][2]float64{
	"Quest": {190, 280}, "Play": {430, 280}, "Host": {190, 360}, "Join": {430, 360}, "Tutorial": {430, 430},
	"Replays": {190, 500}, "Arenas": {430, 500}, "Full screen": {430, 570}, "Name": {1180, 46},
}

// choose clicks a button of the title, once that shows.
func (b *tab) choose(button string) {
	b.t.Helper()
	b.await("Title")
	b.click(titleButtons[button][0], titleButtons[button][1])
}

// rename sets the player's name by pasting, and returns to the title.
func (b *tab) rename(name string) {
	b.t.Helper()
	b.choose("Name")
	b.pressControl("a")
	b.paste(name)
	b.press(kb.Enter)
	b.await("Title")
}
