package browser

import (
	"fmt"
	"strings"
)

// maxFragmentBytes is far more than a link within a link needs.
const maxFragmentBytes = 4096

// Link is what the fragment of the page's address asks for: #join=INVITE or
// #watch=INVITE, and perhaps &bot. With no invite, it leads to the title.
type Link struct {
	Invite string // still percent-encoded, which the invite's parser undoes
	Watch  bool
	Bot    bool
}

// ParseLink reads a fragment, with or without its #. It passes over keys that it doesn't know.
func ParseLink(fragment string) (Link, error) {
	var link Link
	if len(fragment) > maxFragmentBytes {
		return link, fmt.Errorf("this link has over %d characters after its #, which no invite has; ask your friend to copy it again", maxFragmentBytes)
	}
	for field := range strings.SplitSeq(strings.TrimPrefix(fragment, "#"), "&") {
		switch key, value, _ := strings.Cut(field, "="); key {
		case "join", "watch":
			if value == "" {
				return Link{}, fmt.Errorf("this link has no invite after %s=; ask your friend to copy all of it again", key)
			}
			link.Invite, link.Watch = value, key == "watch"
		case "bot":
			link.Bot = true
		}
	}
	return link, nil
}

// Fragment returns the link with its #, or "" if it has no invite.
func (l Link) Fragment() string {
	if l.Invite == "" {
		return ""
	}
	fragment := "#join="
	if l.Watch {
		fragment = "#watch="
	}
	if fragment += escape(l.Invite); l.Bot {
		fragment += "&bot"
	}
	return fragment
}

// escape leaves % alone, or each reload would encode an invite once more.
func escape(invite string) string {
	var escaped strings.Builder
	for _, c := range []byte(invite) {
		if c <= ' ' || c > '~' || strings.IndexByte("#&\"<>`", c) >= 0 {
			fmt.Fprintf(&escaped, "%%%02X", c)
		} else {
			escaped.WriteByte(c)
		}
	}
	return escaped.String()
}
