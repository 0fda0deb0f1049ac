package lobby

import (
	"errors"
	"strings"

	"backpaw/game/internal/browser"
	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/online/nearby"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/show/canvas"
	"backpaw/game/internal/show/typeset"
	"backpaw/game/internal/ui/shell"
	"backpaw/game/internal/ui/widget"
)

const maxInviteRunes = connect.MaxPastedBytes

// finder is a [nearby.Browser].
type finder interface {
	Games() ([]nearby.Game, error)
	Close()
}

// joinPage takes an invite, or a choice among the games on this network.
type joinPage struct {
	*shell.Shell
	widget.Prompt
	open func(string, room.Options) *room.Room

	browse  func() finder
	finder  finder // nil while the page lies beneath a room's
	list    gameList
	private nearby.Game // the last such that was chosen
}

// OpenJoin asks for a game to join.
func OpenJoin(s *shell.Shell) { openJoinPage(s, "Join", room.Join, browseNetwork) }

// OpenWatch asks for a game to watch.
func OpenWatch(s *shell.Shell) { openJoinPage(s, "Watch", room.Watch, browseNetwork) }

func browseNetwork() finder { return nearby.Browse() }

func openJoinPage(s *shell.Shell, verb string, open func(string, room.Options) *room.Room, browse func() finder) {
	p := &joinPage{Shell: s, open: open, browse: browse}
	p.Prompt = widget.Prompt{
		Heading: verb, Verb: verb, MaxRunes: maxInviteRunes, Recent: s.Settings.Network.Recent, Example: "192.168.1.20:7777",
		Submit: p.submit, Cancel: s.Pop, Explain: shell.Sentence, IsWhole: isWholeInvite,
		Option: func(form *widget.Form) { showPeople(s, form, canvas.XYWH(50, 36, 470, 54)) },
	}
	s.Push(shell.Page{Screen: p, OnClose: p.stopLooking})
}

// isWholeInvite wants a port too, since any word could be a host's name.
func isWholeInvite(text string) bool {
	return strings.Contains(text, ":") && connect.PlainInvite(text) != ""
}

func (p *joinPage) Title() string { return p.Prompt.Title() }

func (p *joinPage) Show(ui *widget.UI, c canvas.Canvas) {
	if p.finder == nil {
		p.finder = p.browse()
	}
	p.Help = "Type or paste your friend's invite. They get one by choosing Host."
	if browser.InPage {
		p.Help, p.Example = "Paste your friend's web invite. They get one by choosing Host, with Browsers switched on.", "192.168.1.20:7777/web-…"
	}
	if _, started := p.afterAddress(p.Text()); started {
		p.Help = typeset.Isolate(p.private.Name) + "'s game is private. Type the secret that follows the slash in their invite, or paste the whole invite."
	}
	if games, err := p.finder.Games(); !errors.Is(err, nearby.ErrOff) {
		p.Aside = func(form *widget.Form, c canvas.Canvas, panel canvas.Rect) {
			if game, chosen := p.list.show(ui, form, c, panel, games, err); chosen {
				p.Refuse(ui, p.choose(game))
			}
		}
	}
	p.Prompt.Show(ui, c)
}

func (p *joinPage) stopLooking() {
	if p.finder != nil {
		p.finder.Close()
		p.finder = nil
	}
}

// afterAddress returns what the player has added to the address of the private game that they chose.
func (p *joinPage) afterAddress(line string) (rest string, started bool) {
	rest, started = strings.CutPrefix(line, p.private.Address.String()+"/")
	return rest, started && p.private.Private
}

func (p *joinPage) choose(game nearby.Game) error {
	switch {
	case !game.Compatible():
		return errors.New("that game is of another version of Backpaw: whoever has the older one must upgrade")
	case game.Private:
		p.private = game
		p.Start(game.Address.String() + "/")
		return nil
	}
	return p.submit(game.Address.String())
}

func (p *joinPage) submit(invite string) error {
	rest, started := p.afterAddress(invite)
	switch {
	case invite == "":
		return errors.New("there is no invite here yet: type or paste the one on your friend's screen")
	case started && rest == "":
		return errors.New("the secret is missing: type the 20 letters and digits that follow the slash in your friend's invite")
	case started && strings.Contains(rest, ":") && strings.Contains(rest, "/"): // a whole invite, pasted after the address
		invite = rest
	}
	dialer, err := connect.NewDialer(invite, p.Base.Network) // only to check the invite: it dials nothing
	if err != nil {
		return err
	}
	dialer.Close()
	invite = connect.PlainInvite(invite) // for the recent ones, and a page's address
	p.stopLooking()
	p.EnterRoom(p.Base, invite, func(options room.Options) *room.Room { return p.open(invite, options) })
	return nil
}
