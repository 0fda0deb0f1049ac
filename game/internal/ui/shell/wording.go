package shell

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/show/typeset"
	"backpaw/net/label"
)

// MenuWords words the ways out of a failed connection for someone at the menus.
var MenuWords = connect.Wording{
	connect.ListenElsewhere:    "start Backpaw with --listen and another address or port",
	connect.HostOnInternet:     "choose Host, and then Internet",
	connect.AskForInternetHost: "if your friend is on another network, have them choose Host, and then Internet",
	connect.UseRelay:           "have one of you enter a TURN server under Settings, Relay",
	connect.CheckRelay:         "check it under Settings, Relay",
	connect.ChooseSTUN:         "start Backpaw with --stun and another server",
	connect.WatchInstead:       "you can still see it: go back to the title, and choose Watch",
}

// Sentence words an error for the screen. It may quote other people's text.
func Sentence(err error) string {
	const maxLines, maxLineRunes = 12, 1000
	var lines []string
	for line := range strings.Lines(MenuWords.Explain(err).Error()) {
		if line = label.Clean(line, maxLineRunes); line != "" && len(lines) < maxLines {
			lines = append(lines, line)
		}
	}
	text := strings.Join(lines, "\n")
	firstWord, _, _ := strings.Cut(text, " ")
	if first, size := utf8.DecodeRuneInString(text); size > 0 && !strings.ContainsAny(firstWord, `./\:`) {
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	return strings.TrimSuffix(text, ".") + "."
}

// Team names those who played together.
func Team(names []string) string {
	var shown []string
	for _, name := range names {
		shown = append(shown, typeset.Isolate(setup.CleanName(name)))
	}
	if last := len(shown) - 1; last > 1 {
		shown = []string{strings.Join(shown[:last], ", "), shown[last]}
	}
	return strings.Join(shown, " & ")
}

// Few is Team for a line with little room. It counts several players whose names are long.
func Few(names []string) string {
	const maxRunes = 24
	if len(names) > 1 && utf8.RuneCountInString(strings.Join(names, "")) > maxRunes {
		return Counted(int32(len(names)), "player")
	}
	return Team(names)
}

// Counted returns "1 round" or "3 rounds".
func Counted(count int32, thing string) string {
	if count == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", count, thing)
}
