package connect

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	// With the 5 s that its addresses then get, a wrong name still fails within 10 s.
	lookupTimeout = 3 * time.Second
	maxResolved   = 4 // addresses tried of one name
)

// address is a host name or IP address, and a port.
type address struct {
	host string
	port uint16
}

func addressOf(at netip.AddrPort) address { return address{at.Addr().String(), at.Port()} }

func (a address) String() string { return net.JoinHostPort(a.host, strconv.Itoa(int(a.port))) }

var (
	hostName   = regexp.MustCompile(`^([\w-]{1,63}\.)*[\w-]{1,63}\.?$`)
	onlyDigits = regexp.MustCompile(`^[\d.]+$`)
	zoneName   = regexp.MustCompile(`^[\w .-]*$`)
)

// parseAddress reads "host", "host:port", "[v6]:port", "[v6]" or a bare IPv6
// address. The host may be empty, and the port 0.
func parseAddress(text string, defaultPort uint16) (address, error) {
	if strings.Contains(text, "@") { // a relay given to the wrong flag, whose password must not be quoted
		return address{}, errors.New("only a relay's address has a user name and password")
	}
	a := address{host: text, port: defaultPort}
	if host, port, err := net.SplitHostPort(text); err == nil {
		number, err := strconv.ParseUint(port, 10, 16)
		if err != nil {
			return address{}, fmt.Errorf("the port %q isn't a number from 1 to 65535", port)
		}
		a = address{host, uint16(number)}
	} else if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") {
		a.host = text[1 : len(text)-1]
	}
	if ip, err := netip.ParseAddr(a.host); err == nil && zoneName.MatchString(ip.Zone()) {
		return address{ip.Unmap().String(), a.port}, nil
	}
	if a.host != "" && (!hostName.MatchString(a.host) || onlyDigits.MatchString(a.host)) {
		return address{}, fmt.Errorf("%q is neither an IP address nor a host name", a.host)
	}
	return a, nil
}

// parseListen reads where a host listens, which may also be a bare port.
func parseListen(text string) (address, error) {
	text = tidyAddress(tidy(text))
	if _, err := strconv.Atoi(text); err == nil {
		text = ":" + text
	}
	return parseAddress(text, DefaultPort)
}

// parseRemote reads an address that can be sent to.
func parseRemote(text string, defaultPort uint16) (address, error) {
	a, err := parseAddress(text, defaultPort)
	ip, _ := netip.ParseAddr(a.host)
	switch {
	case err != nil:
		return address{}, err
	case a.host == "":
		return address{}, errors.New("the address is missing")
	case a.port == 0:
		return address{}, errors.New("the port 0 isn't a number from 1 to 65535")
	case ip.IsValid() && !isOneMachine(ip) && !ip.IsLinkLocalUnicast():
		return address{}, fmt.Errorf("%s isn't the address of one machine", ip)
	}
	return a, nil
}

// resolve looks the host up, unless it is an IP address.
func (a address) resolve(ctx context.Context) ([]netip.AddrPort, error) {
	if ip, err := netip.ParseAddr(a.host); err == nil {
		return []netip.AddrPort{netip.AddrPortFrom(ip, a.port)}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	ips, err := net.DefaultResolver.LookupNetIP(ctx, "ip", a.host)
	if failure, ok := errors.AsType[*net.DNSError](err); ok && !failure.IsNotFound {
		return nil, fmt.Errorf("the name %q can't be looked up, because no DNS server answers", a.host)
	} else if err != nil || len(ips) == 0 {
		return nil, fmt.Errorf("no machine called %q was found", a.host)
	}
	// Keep some of each family, so that a broken one can't crowd out the other.
	var families [2][]netip.AddrPort
	for _, ip := range ips {
		family := &families[ip.Unmap().BitLen()/128]
		if len(*family) < maxResolved/2 {
			*family = append(*family, netip.AddrPortFrom(ip.Unmap(), a.port))
		}
	}
	return slices.Concat(families[0], families[1]), nil
}

// addrPortOf returns the IP address and port of a UDP or relayed address.
func addrPortOf(addr net.Addr) netip.AddrPort {
	holder, ok := addr.(interface{ AddrPort() netip.AddrPort })
	if !ok {
		return netip.AddrPort{}
	}
	return netip.AddrPortFrom(holder.AddrPort().Addr().Unmap(), holder.AddrPort().Port())
}
