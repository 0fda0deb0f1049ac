package connect

import (
	"errors"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"time"

	"backpaw/net/peer"
)

const examplePage = "https://example.org/games/backpaw.html"

func webInvites(t *testing.T) (all []invite) {
	for _, text := range []string{"192.168.1.5:7777", "[fd00::5]:7777/" + sampleSecret, "[fe80::5%eth0]:7777", sampleInvite} {
		inv, err := parseInvite(text)
		if err != nil {
			t.Fatal(err)
		}
		for i := range inv.pin {
			inv.pin[i] = byte(i)
		}
		all = append(all, inv)
	}
	return all
}

func TestAPinKeepsItsSpelling(t *testing.T) {
	const want = "192.168.1.5:7777/web-000G40R40M30E209185GR38E1W8124GK2GAHC5RR34D1P70X3RFKH98"
	if got := webInvites(t)[0].String(); got != want {
		t.Errorf("got %s", got)
	}
}

func TestWebInvitesAsPeoplePasteThem(t *testing.T) {
	for _, want := range webInvites(t) {
		bare, link := want.String(), linkTo(examplePage, want.String())
		_, fragment, _ := strings.Cut(link, "#join=")
		cut := len(link) - 20
		for _, text := range []string{
			bare, link, fragment, url.QueryEscape(bare), "#join=" + bare, link + "&bot", strings.Replace(link, "#join", "#watch", 1),
			" <" + link + ">\r\n", "come and play: " + link + " see you!", "[Backpaw](" + link + ")", `backpaw join "` + link + `"`,
			"\u200e" + link + ".", link[:cut] + "\n" + link[cut:], strings.Replace(link, "#", "?from=chat&x=1#", 1),
			strings.Replace(link, "#", "%23", 1), strings.ToLower(link), "file:///C:/My%20Games/backpaw.html#join=" + fragment,
			"open " + examplePage + " and paste " + bare, link + " up 24/7, 100%", "<" + link + "|Backpaw>", "||" + link + "||", link + "🐼",
			strings.ReplaceAll(bare, ".", ","), "come%20to%20" + fragment + "%20now", "https://safe.example/?url=" + url.QueryEscape(link) + "&data=1",
		} {
			if got, err := parseInvite(text); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%q gave %v, %v", text, got, err)
			}
		}
		if front, _, _ := strings.Cut(link, "#"); front != examplePage || strings.ContainsAny(link, "[] ") {
			t.Errorf("%s isn't the page with a fragment that chat programs keep whole", link)
		}
	}
}

func TestEveryTypoInAPinIsCaught(t *testing.T) {
	front, code, _ := strings.Cut(webInvites(t)[1].String(), "/web-")
	for _, wrong := range append(typos(code), "", code[:40]) {
		if _, err := parseInvite(front + "/web-" + wrong); wrong != code && (err == nil || !strings.Contains(err.Error(), "typo")) {
			t.Fatalf("%q gave %v", wrong, err)
		}
	}
}

func TestALinkWithoutAnInviteNamesTheCause(t *testing.T) {
	for text, cause := range map[string]string{examplePage + "#join=": "missing", examplePage: "whole link", "example.org:8443/backpaw.html": "whole link"} {
		if _, err := parseInvite(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestPageAddresses(t *testing.T) {
	for text, want := range map[string]string{
		"": "", " \n": "", examplePage: examplePage, ` "` + examplePage + `".`: examplePage, "\u202a" + examplePage: examplePage,
		"example.org/games/backpaw.html": examplePage, examplePage + "#join=old": examplePage, "HTTPS://example.org/paw/": "https://example.org/paw/",
		"https://example.org/my päge.html?v=2": "https://example.org/my%20p%C3%A4ge.html?v=2", "http://localhost:8000/": "http://localhost:8000/",
		"https://example.org/paw_(v2)": "https://example.org/paw_(v2)", "(" + examplePage + ")": examplePage,
	} {
		if got, err := ParsePage(text); got != want || err != nil {
			t.Errorf("%q gave %q, %v; want %q", text, got, err, want)
		}
	}
	for text, cause := range map[string]string{
		"http://example.org/": "plain http", "javascript://x/%0Aalert(1)": "write it like", "https://me:pw@example.org": "write it like",
		"https://example.org/?\x1b[2J": "write it like", "https:///": "write it like", examplePage + strings.Repeat("x", 200): "longer than 200",
		"backpaw.html": "on a site", "file:///tmp/backpaw.html": "on a site",
	} {
		if _, err := ParsePage(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v, want word of %q", text, err, cause)
		}
	}
}

func FuzzLinks(f *testing.F) {
	f.Add(examplePage)
	f.Add("example.org/join=1&watch=%23")
	f.Fuzz(func(t *testing.T, text string) {
		page, err := ParsePage(text)
		if err != nil || page == "" {
			return
		}
		want := webInvites(t)[3]
		if got, err := parseInvite(linkTo(page, want.String())); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("a link to %q gave %v, %v", page, got, err)
		}
	})
}

func TestAWebInviteLastsAsLongAsItsCertificate(t *testing.T) {
	inWorld(t, func(w *world) {
		const at = "192.168.1.5:7777"
		first := w.host(Options{Socket: w.socket(at), Web: true, Page: examplePage})
		link := first.ForWeb(first.Invites())[0]
		g := w.guest(link, Options{Socket: w.socket("192.168.1.6:0")})
		w.meet(first, g, w.dial(g), pathLAN)
		first.Close()

		again := w.host(Options{Socket: w.socket(at), Web: true, Certificate: first.Certificate(), Page: "http://example.org"})
		w.meet(again, g, w.dial(g), pathLAN)
		w.shows(&again.screen, "no link", "plain http")
		again.Close()

		other := w.host(Options{Socket: w.socket(at), Web: true})
		if _, err := w.dial(g)(); !errors.Is(err, peer.ErrCertificate) || !strings.Contains(Wording{}.Explain(err).Error(), "ask for a new one") {
			w.Errorf("another host gave %v", err)
		}
		time.Sleep(13 * 24 * time.Hour)
		w.shows(&other.screen, "has expired")
		if plain := w.host(Options{Socket: w.socket("192.168.1.7:7777")}); plain.ForWeb(plain.Invites()) != nil {
			w.Error("a host that admits no browsers has a web invite")
		}
	})
}

func TestAHostIsToldWhenBrowsersCannotReachIt(t *testing.T) {
	inWorld(t, func(w *world) {
		const warning = "A browser can't use a reply code"
		hidden := w.host(Options{Socket: w.behindRouter(guestIP, false), Internet: true, Web: true})
		w.shows(&hidden.screen, warning)

		open := w.host(Options{Socket: w.socket(hostIP + ":7777"), Internet: true, Web: true})
		g := w.guest(open.ForWeb(open.Invites())[0], Options{Socket: w.socket("198.51.100.8:0")})
		if w.meet(open, g, w.dial(g), pathDirect); strings.Contains(open.text, warning) {
			w.Error("a host with a public address was warned")
		}
	})
}
