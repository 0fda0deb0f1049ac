//go:build natlab && linux

package natlab

import (
	"encoding/base32"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/online/nearby"
)

const service = "_backpaw._udp"

// newNeighbour adds a computer whose games announce themselves, and look for others.
func (r *router) newNeighbour() *node {
	m := r.newMachine()
	m.env = []string{nearby.OffSwitch + "="}
	return m
}

// hostAs returns once the host is listening. Its match lasts until the test ends.
func (n *node) hostAs(name string, flags ...string) *player {
	host := n.play(append([]string{"host", "--name", name}, flags...)...)
	host.await("invite")
	return host
}

func listed(name, address string, freeSeats int, private bool) string {
	return fmt.Sprintf(`{"name":%q,"address":%q,"free_seats":%d,"private":%t,"protocol":%d,"compatible":true}`+"\n",
		name, address, freeSeats, private, connect.ProtocolVersion)
}

// finds checks that `backpaw find` prints just these lines, within 3 s.
func (n *node) finds(lines ...string) *player {
	n.t.Helper()
	find := n.play("find")
	find.exitsWith(0)
	if got, want, took := find.stdout.String(), strings.Join(lines, ""), time.Since(find.started); got != want || took > 3*time.Second {
		n.t.Errorf("in %v it found\n%swant\n%s", took, got, want)
	}
	return find
}

// tap returns a function that returns the packets that the node has sent since now.
func (n *node) tap() func() string {
	var socket int
	err := n.enter(func() (err error) {
		everything := binary.NativeEndian.Uint16(binary.BigEndian.AppendUint16(nil, unix.ETH_P_ALL))
		socket, err = unix.Socket(unix.AF_PACKET, unix.SOCK_RAW|unix.SOCK_NONBLOCK|unix.SOCK_CLOEXEC, int(everything))
		return err
	})
	if err == nil {
		n.t.Cleanup(func() { _ = unix.Close(socket) })
		err = unix.SetsockoptInt(socket, unix.SOL_SOCKET, unix.SO_RCVBUFFORCE, 1<<24)
	}
	if err != nil {
		n.t.Fatal(err)
	}
	var sent strings.Builder
	return func() string {
		packet := make([]byte, 1<<16)
		for {
			size, from, err := unix.Recvfrom(socket, packet, 0)
			if err != nil {
				return sent.String()
			}
			if from.(*unix.SockaddrLinklayer).Pkttype == unix.PACKET_OUTGOING {
				sent.Write(packet[:size])
			}
		}
	}
}

// keptSecret checks that packets announce a private game, and hold its secret in no spelling.
func (p *player) keptSecret(packets string) {
	p.t.Helper()
	code := strings.Split(p.await("invite"), "/")[1]
	symbols := strings.ReplaceAll(code, "-", "")[:16]
	secret, err := base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").DecodeString(symbols)
	if err != nil || !strings.Contains(packets, "private=1") {
		p.t.Fatalf("the secret can't be read (%v), or no announcement was caught", err)
	}
	for _, spelling := range []string{code[:9], symbols[:8], strings.ToLower(symbols[:8]), string(secret[:5]), fmt.Sprintf("%x", secret[:5])} {
		if strings.Contains(packets, spelling) {
			p.t.Errorf("a packet holds %q", spelling)
		}
	}
}

func gamesAreFound(n *internet) {
	n.startServer()
	home := n.newHome(routerKind{daemon: natpmp})
	shared, other, guestPC := home.newNeighbour(), home.newNeighbour(), home.newNeighbour()
	sent, sentByOther := shared.tap(), other.tap()
	shared.sh("ip addr add 192.168.1.99/24 dev eth0")
	// This firewall lets in only multicast DNS, as ufw does, and answers from a host.
	guestPC.raiseFirewall()
	guestPC.sh("nft insert rule inet filter input ip daddr 224.0.0.251 accept")
	public := shared.hostAs("Mei")
	private := shared.hostAs("Mei", "--private", "--listen", "192.168.1.99:7778")
	far := other.hostAs("Dr. Bao", "--internet")
	bao := listed("Dr. Bao", "192.168.1.12:7777", 1, true)
	guestPC.finds(bao, listed("Mei", "192.168.1.11:7777", 1, false), listed("Mei", "192.168.1.99:7778", 1, true))
	private.keptSecret(sent())
	far.keptSecret(sentByOther())

	private.kill()
	guestPC.play("join", "192.168.1.11:7777")
	public.awaitGuests(1)
	shared.finds(bao, listed("Mei", "192.168.1.11:7777", 0, false))
}

func silentGames(n *internet) {
	home := n.newHome(routerKind{})
	onLoopback, turnedOff, guestPC := home.newNeighbour(), home.newMachine(), home.newNeighbour()
	taps := []func() string{onLoopback.tap(), turnedOff.tap()}
	asked := guestPC.tap()
	onLoopback.hostAs("Loop", "--listen", "127.0.0.1")
	onLoopback.hostAs("Name", "--listen", "localhost:7778")
	turnedOff.hostAs("Off")
	// Another program has the port of multicast DNS to itself, which must not stop a host.
	crowded := home.newNeighbour()
	squatter, err := crowded.listen(":5353")
	if err != nil {
		n.t.Fatal(err)
	}
	defer squatter.Close()
	host := crowded.hostAs("Crowded")
	find := crowded.play("find")
	guestPC.finds().isTold("No games were found")
	turnedOff.finds().isTold("turned off by " + nearby.OffSwitch)
	if slices.ContainsFunc(taps, func(sent func() string) bool { return strings.Contains(sent(), "_backpaw") }) || !strings.Contains(asked(), "_backpaw") {
		n.t.Error("a silent machine sent multicast DNS, or the guest's question wasn't caught")
	}
	find.exitsWith(1)
	find.isTold("can't look for games")
	guestPC.join(host)
	host.isTold(" joined (")
}

func foundByIPv6(n *internet) {
	home := n.newHome(routerKind{ipv6Only: true})
	hostPC, guestPC := home.newNeighbour(), home.newNeighbour()
	hostPC.sh("ip addr add 192.168.1.11/24 dev eth0")
	both := home.newNeighbour()
	both.sh("ip addr add 192.168.1.13/24 dev eth0")
	hostPC.hostAs("Any")
	hostPC.hostAs("Four", "--listen", "0.0.0.0:7778")
	guestPC.finds(listed("Any", "[2001:db8:1::11]:7777", 1, false))
	both.finds(listed("Any", "192.168.1.11:7777", 1, false), listed("Four", "192.168.1.11:7778", 1, false))
}

// busAddress is an abstract socket, which only its own network namespace can reach.
const busAddress = "unix:abstract=lab-bus"

// startAvahi starts the daemon with a bus, and a /run, of its own.
func (n *node) startAvahi() {
	config := filepath.Join(n.home, "avahi.conf")
	settings := fmt.Appendf(nil, "[server]\nhost-name=lab%d\nuse-ipv6=no\n[wide-area]\nenable-wide-area=no\n", n.pid)
	if err := os.WriteFile(config, settings, 0o600); err != nil {
		n.t.Fatal(err)
	}
	daemon := n.launch("unshare", "--mount", "--pid", "--kill-child", "sh", "-ec", `mount -t tmpfs tmpfs /run
		dbus-daemon --session --fork --address "$1"
		DBUS_SYSTEM_BUS_ADDRESS=$1 exec avahi-daemon --file "$0" --no-drop-root --no-chroot --no-rlimits`, config, busAddress)
	daemon.isTold("Server startup complete")
}

func (n *node) avahi(program string, args ...string) *player {
	return n.launch("env", append([]string{"DBUS_SYSTEM_BUS_ADDRESS=" + busAddress, program}, args...)...)
}

func (p *player) prints(pattern string) {
	p.t.Helper()
	p.until(messageTime, pattern, func() bool { return regexp.MustCompile(pattern).MatchString(p.stdout.String()) })
}

func avahiBrowses(n *internet) {
	home := n.newHome(routerKind{})
	hostPC, guestPC := home.newNeighbour(), home.newMachine()
	guestPC.startAvahi()
	host := hostPC.hostAs("Mei", "--private")
	browse := guestPC.avahi("avahi-browse", "--resolve", "--parsable", "--no-db-lookup", service)
	browse.prints(fmt.Sprintf(`(?m)^=;eth0;IPv4;backpaw-\w+;%s;local;backpaw-\w+\.local;192\.168\.1\.11;7777;`+
		`"private=1" "free_seats=1" "name=Mei" "protocol=%d"$`, service, connect.ProtocolVersion))
	_ = host.cmd.Process.Signal(syscall.SIGTERM)
	browse.prints(`(?m)^-;eth0;IPv4;backpaw-`)
}

func avahiPublishes(n *internet) {
	home := n.newHome(routerKind{})
	publisher, guestPC := home.newMachine(), home.newNeighbour()
	publisher.startAvahi()
	// Avahi's answer by unicast holds only a few services, so the bad ones have a machine of their own.
	liar := home.newMachine()
	liar.startAvahi()
	protocol := fmt.Sprint("protocol=", connect.ProtocolVersion)
	var published []*player
	publish := func(args ...string) { published = append(published, publisher.avahi("avahi-publish", args...)) }
	publish("--service", "Good", service, "7001", protocol, "name=\x1b[2JMei\u202e", "free_seats=3", "private=0")
	publish("--service", "Later", service, "7002", "protocol=999")
	publisher = liar
	publish("--service", "Seats", service, "7003", protocol, "free_seats=-1", "private=0")
	publish("--service", "Bare", service, "7004")
	publish("--service", "Port", service, "0", protocol, "free_seats=1", "private=0")
	publish("--service", "Printer", "_ipp._tcp", "7005", protocol, "free_seats=1", "private=0")
	for name, address := range map[string]string{"far": serverV4, "loop": "127.0.0.1", "all": "192.168.1.255", "group": "224.0.0.1"} {
		publish("--address", "--no-reverse", name+".local", address)
		publish("--service", "--host", name+".local", name, service, "7006", protocol, "free_seats=1", "private=0")
	}
	for _, p := range published {
		p.isTold("Established")
	}
	guestPC.finds(listed("[2JMei", "192.168.1.11:7001", 3, false),
		`{"name":"Later","address":"192.168.1.11:7002","free_seats":0,"private":false,"protocol":999,"compatible":false}`+"\n")
}
