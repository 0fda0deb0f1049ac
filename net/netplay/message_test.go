package netplay

import (
	"bytes"
	"net/netip"
	"slices"
	"testing"

	"backpaw/rollback"
)

// samples holds a message of each type, most of them bad news for a session two seconds into its match.
func samples(t testing.TB) []message {
	t.Helper()
	host := newGroup(t, 3).sessions[0]
	inputs := tails{after: 100, seats: [][]rollback.Input{make([]rollback.Input, 300), {1, 2}, nil}}
	all := []message{
		&hello{proofs: make([]proof, 2)}, &bye{askTheKeeper, []netip.AddrPort{netip.MustParseAddrPort("[2001:db8::1]:7")}},
		&status{keeps: true, epoch: 1}, &seal{matchID: host.match.id, tick: 61}, &evidence{stint: 1, first: 9000, sums: []uint64{1}}, &snapshot{1, 5, []byte{1}},
		&follow{name: "Mei", wants: 4, history: history{matchID: host.match.id, playing: true, confirmed: 5000, tails: inputs}},
		&wish{kind: wishSwap, match: 1, a: 4, b: 4}, &reached{1, 50, true}, &checksum{1, 60, 5}, &done{1, true, 5000, 1, inputs}, &complaint{2, Flood, 1, 0},
		&welcome{number: 1, roster: host.roster, resumes: true}, &host.roster, &board{[]byte("x")}, &Event{Kind: Said, Peer: 9, Note: []byte{1}},
		&pings{[]ping{{2, 5}}}, &resign{3}, &start{stint: 2, from: 7, length: 9}, &logged{inputs, []uint64{1}}, &grant{5000, inputs}, &end{outcome: Left, tick: 3, tails: inputs},
	}
	if len(all) != len(messageTypes) {
		t.Fatalf("%d samples for %d types", len(all), len(messageTypes))
	}
	return all
}

func TestEveryMessageReadsBackAndNoPartOfOneDoes(t *testing.T) {
	for number, m := range samples(t) {
		data := encode(m)
		if got, err := decode(data); err != nil || int(data[0]) != number || !bytes.Equal(encode(got), data) {
			t.Errorf("%T reads back as %+v, %v", m, got, err)
		}
		for length := range data {
			if _, err := decode(data[:length]); err == nil {
				t.Errorf("%d bytes of a %T were read", length, m)
			}
		}
	}
}

func TestOnlyAddressesOfOneMachineArePassedOn(t *testing.T) {
	var offered []netip.AddrPort
	for _, text := range []string{"224.0.0.251:5353", "255.255.255.255:1", "0.0.0.0:1", "[ff02::1]:1", "[fe80::1]:1", "169.254.169.254:80", "10.0.0.1:0", "10.0.0.2:7"} {
		offered = append(offered, netip.MustParseAddrPort(text))
	}
	m, err := decode(encode(&follow{addresses: offered}))
	if err != nil || !slices.Equal(m.(*follow).addresses, offered[7:]) {
		t.Errorf("they are read as %+v, %v", m, err)
	}
	if _, err := decode(encode(&follow{addresses: append(offered, offered[7])})); err == nil {
		t.Error("nine were read")
	}
}
