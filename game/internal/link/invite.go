package link

import (
	"cmp"
	"errors"
	"net/netip"
	"regexp"
	"slices"
	"strings"
)

const (
	secretBytes    = 10
	maxPastedBytes = 1024
)

// codeShape matches a code on its own, which would otherwise pass for a host name.
var codeShape = regexp.MustCompile(`^([0-9A-Z]{4}-){3,}[0-9A-Z]{1,4}$`)

// InviteError means that an invite, or an address, can't be read.
type InviteError struct {
	// Typo is true if the invite has the right form but fails its check.
	Typo    bool
	problem string
}

func (e *InviteError) Error() string { return e.problem }

// invite is ADDRESS, ADDRESS/SECRET or, for an Internet game, ADDRESS/SECRET/CANDIDATES.
type invite struct {
	address    address
	secret     []byte
	candidates []candidate
}

func (inv invite) String() string {
	text := inv.address.String()
	if inv.secret != nil {
		text += "/" + encodeCode(inv.secret, nil)
	}
	if inv.candidates != nil {
		text += "/" + spell(encodeCandidates(inv.candidates), inv.secret)
	}
	return text
}

func parseInvite(text string) (invite, error) {
	if len(text) > maxPastedBytes {
		return invite{}, &InviteError{problem: "that is too long to be an invite; copy only the invite"}
	}
	parts := strings.Split(trimPasted(text), "/")
	if len(parts) > 3 || strings.Contains(text, "://") {
		return invite{}, &InviteError{problem: "that isn't an invite; one looks like 192.168.1.5:7777, or 192.168.1.5:7777/SECRET"}
	}

	if codeShape.MatchString(parts[0]) {
		return invite{}, &InviteError{problem: "that looks like a secret or a reply code; an invite starts with an address, such as 192.168.1.5:7777"}
	}

	var inv invite
	var err error
	if inv.address, err = parseRemote(strings.TrimSpace(parts[0]), DefaultPort); err != nil {
		return invite{}, &InviteError{problem: err.Error() + "; give an invite, or an address such as 192.168.1.5:7777"}
	}
	if len(parts) > 1 {
		secret, ok := decodeCode(parts[1], nil)
		if !ok || len(secret) != secretBytes {
			return invite{}, &InviteError{Typo: true, problem: "the invite's secret has a typo; " +
				"check the 20 letters and digits after the slash, or copy the invite again"}
		}
		inv.secret = secret
	}
	if len(parts) > 2 {
		if inv.candidates, err = parseCandidates(parts[2], inv.secret); err != nil {
			return invite{}, &InviteError{Typo: errors.Is(err, errBadList), problem: "the invite " + err.Error()}
		}
	}
	return inv, nil
}

func parseCandidates(code string, secret []byte) ([]candidate, error) {
	data, ok := decodeCode(code, secret)
	if !ok {
		return nil, errBadList
	}
	return decodeCandidates(data)
}

// targets returns what a guest tries: the candidates, and what the readable
// address resolves to, which differs if someone put another in its place.
func (inv invite) targets(named []netip.AddrPort) []candidate {
	list := slices.Clone(inv.candidates)
	for _, at := range named {
		if !slices.ContainsFunc(list, func(c candidate) bool { return c.at == at }) {
			list = append(list, candidate{kindLocal, at})
		}
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(a.kind, b.kind) })
	return list
}
