package connect

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"backpaw/net/peer"
)

const (
	// MaxPageBytes leaves a link within what can be pasted.
	MaxPageBytes = 200

	pathWeb = "WebTransport"
)

var (
	// No other part of an invite has a dash after three symbols.
	pinPrefix = regexp.MustCompile(`(?i)^\s*web-`)
	// A fragment stays in the browser, so the page's server never sees the secret.
	inFragment = regexp.MustCompile(`(?is)^(?:.*(?:#|%23))?(?:join|watch)(?:=|%3D)([^&]*)`)
	escapedWeb = regexp.MustCompile(`(?i)(/|%2F)web-`)
	printable  = regexp.MustCompile(`^[!-~]*$`)
)

func pinPart(pin peer.Pin, secret []byte) string { return "/web-" + codeSymbols(pin[:], secret) }

// cutPin takes the pin's code off the end of an invite's parts.
func cutPin(parts []string) (rest []string, code string, found bool) {
	if last := len(parts) - 1; last > 0 && pinPrefix.MatchString(parts[last]) {
		return parts[:last], pinPrefix.ReplaceAllString(parts[last], ""), true
	}
	return parts, "", false
}

func parsePin(code string, secret []byte) (peer.Pin, error) {
	data, ok := decodeCode(code, secret)
	if !ok || len(data) != len(peer.Pin{}) {
		return peer.Pin{}, fmt.Errorf("the web invite %w", errBadList)
	}
	return peer.Pin(data), nil
}

// linkTo returns a link that opens the page and joins.
func linkTo(page, webInvite string) string {
	return page + (&url.URL{Fragment: "join=" + webInvite}).String()
}

// outOfLink returns the invite in a link, as it was before it was escaped. Other text stays as it is.
func outOfLink(text string) string {
	found := inFragment.FindStringSubmatch(strings.Map(meant, text))
	if found != nil {
		text = found[1]
	}
	if plain, err := url.PathUnescape(text); err == nil && (found != nil || escapedWeb.MatchString(text)) {
		return plain
	}
	return text
}

// ParsePage reads the address of the browser's game as people paste it, and returns it as a link has it.
func ParsePage(text string) (string, error) {
	text = strings.Join(strings.FieldsFunc(text, isInvisible), "")
	text = strings.TrimFunc(text, func(r rune) bool { return r != '/' && isWrapping(r) })
	if text, _, _ = strings.Cut(text, "#"); text == "" {
		return "", nil
	}
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	page, err := url.Parse(text)
	switch {
	case err != nil, page.User != nil, !printable.MatchString(page.String()),
		page.Scheme != "file" && (page.Hostname() == "" || page.Scheme != "https" && page.Scheme != "http"):
		return "", errors.New("that isn't a page's address; write it like https://example.org/backpaw.html")
	case page.Scheme == "http" && !isThisMachine(page.Hostname()):
		return "", errors.New("browsers let no page on plain http join a game; put it on a site with https")
	case len(page.String()) > MaxPageBytes:
		return "", fmt.Errorf("the page's address is longer than %d characters; put the page at a shorter one", MaxPageBytes)
	}
	return page.String(), nil
}

func isThisMachine(host string) bool {
	ip, _ := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || ip.IsLoopback()
}
