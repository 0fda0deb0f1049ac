//go:build natlab && linux

package natlab

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"backpaw/game/internal/e2e/testbed"
)

// node is one machine: a network namespace, held by a process that does nothing.
type node struct {
	t     *testing.T
	pid   int
	home  string   // its programs' folder
	env   []string // more for the game's environment
	ports int      // on its bridge
}

func newNode(t *testing.T) *node {
	holder := exec.Command("sleep", "infinity")
	holder.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	start(t, holder)
	n := &node{t: t, pid: holder.Process.Pid, home: t.TempDir()}
	n.sh("ip link set lo up; echo 0 > /proc/sys/net/ipv6/conf/default/accept_dad")
	return n
}

// command prepares a program to run inside the node.
func (n *node) command(program string, args ...string) *exec.Cmd {
	return exec.Command("nsenter", append([]string{"--target", strconv.Itoa(n.pid), "--net", program}, args...)...)
}

// sh runs a script inside the node, and returns what it prints.
func (n *node) sh(format string, args ...any) string {
	n.t.Helper()
	script := fmt.Sprintf(format, args...)
	out, err := n.command("sh", "-ec", script).CombinedOutput()
	if err != nil {
		n.t.Fatalf("%s: %v\n%s", script, err, out)
	}
	return string(out)
}

// plug runs a cable from the node's bridge to a new device in other.
func (n *node) plug(other *node, device string) {
	n.ports++
	n.sh("ip link add port%[1]d type veth peer name %[2]s netns %[3]d; ip link set port%[1]d master lan up", n.ports, device, other.pid)
	other.sh("ip link set %s up", device)
}

// serve starts a daemon, and waits until it listens on a port.
func (n *node) serve(port int, program string, args ...string) *process {
	n.t.Helper()
	daemon := start(n.t, n.command(program, args...))
	for deadline := time.Now().Add(20 * time.Second); n.sh("ss -Hlun sport = :%d", port) == ""; {
		if time.Now().After(deadline) {
			n.t.Fatalf("%s didn't start:\n%s", program, daemon.stderr)
		}
		time.Sleep(50 * time.Millisecond)
	}
	return daemon
}

// listen opens a UDP socket inside the node, for a server that the test itself runs.
func (n *node) listen(address string) (socket net.PacketConn, err error) {
	err = n.enter(func() (err error) {
		socket, err = net.ListenPacket("udp4", address)
		return err
	})
	return socket, err
}

// enter calls a function inside the node, to open a socket there.
func (n *node) enter(open func() error) error {
	runtime.LockOSThread() // a namespace is a thread's, and a socket stays in the one where it was made
	defer runtime.UnlockOSThread()
	own, err := os.Open("/proc/thread-self/ns/net")
	if err != nil {
		return err
	}
	defer own.Close()
	inside, err := os.Open(fmt.Sprintf("/proc/%d/ns/net", n.pid))
	if err != nil {
		return err
	}
	defer inside.Close()
	if err := unix.Setns(int(inside.Fd()), unix.CLONE_NEWNET); err != nil {
		return err
	}
	return errors.Join(open(), unix.Setns(int(own.Fd()), unix.CLONE_NEWNET))
}

// process is a running program, which ends with its test at the latest.
type process struct {
	cmd            *exec.Cmd
	stdout, stderr *transcript
	exited         chan struct{}
}

func start(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{cmd, new(transcript), new(transcript), make(chan struct{})}
	cmd.Stdout, cmd.Stderr = p.stdout, p.stderr
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = new(syscall.SysProcAttr)
	}
	cmd.SysProcAttr.Pdeathsig = syscall.SIGKILL
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = cmd.Wait() // tests read the exit code
		close(p.exited)
	}()
	t.Cleanup(func() {
		p.kill()
		if said := p.stdout.String() + p.stderr.String(); said != "" && (t.Failed() || p.isGame()) {
			t.Logf("%s\n%s", strings.Join(cmd.Args, " "), said)
		}
	})
	return p
}

func (p *process) isGame() bool { return strings.Contains(p.cmd.String(), testbed.Game) }

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have ended
	<-p.exited
}

// transcript is a program's output so far.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(data)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}
