package nat

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// leasingRouter grants leases of two minutes, unless it is down.
type leasingRouter struct {
	ip string

	mu      sync.Mutex
	down    bool
	expires time.Time
}

func (*leasingRouter) protocol() Protocol { return NATPMP }

func (r *leasingRouter) externalIP(context.Context) (netip.Addr, error) { return netip.ParseAddr(r.ip) }

func (r *leasingRouter) forward(context.Context, uint16) (uint16, time.Duration, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.down {
		return 0, 0, ErrNoAnswer
	}
	r.expires = time.Now().Add(2 * time.Minute)
	return 8888, 2 * time.Minute, nil
}

func (r *leasingRouter) remove(_ context.Context, external uint16) {
	if external == 8888 {
		r.expires = time.Time{}
	}
}

func (r *leasingRouter) forwardsAfter(wait time.Duration, down bool) bool {
	r.mu.Lock()
	r.down = down
	r.mu.Unlock()
	time.Sleep(wait)
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.expires.After(time.Now())
}

func TestMappingIsRenewedAndRemoved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &leasingRouter{ip: "203.0.113.5"}
		mapping, err := mapOn(t.Context(), r, 7777)
		if err != nil || mapping.External.String() != "203.0.113.5:8888" {
			t.Fatal(mapping, err)
		}
		for minute := range 60 {
			if !r.forwardsAfter(time.Minute, false) {
				t.Errorf("the mapping lapsed in minute %d", minute)
			}
		}
		if r.forwardsAfter(5*time.Minute, true) || !r.forwardsAfter(renewRetry+time.Second, false) {
			t.Error("the mapping didn't come back with the router")
		}
		if mapping.Close(); r.forwardsAfter(0, false) {
			t.Error("the mapping outlived Close")
		}
	})
}

func TestRouterWithoutAPublicAddressIsNotAskedForAPort(t *testing.T) {
	for _, ip := range []string{"192.168.0.2", "10.1.2.3", "100.64.0.9", "0.0.0.0"} {
		r := &leasingRouter{ip: ip}
		if _, err := mapOn(t.Context(), r, 7777); !errors.Is(err, errRouterNotPublic) || !r.expires.IsZero() {
			t.Errorf("%s: got %v", ip, err)
		}
	}
}

// fussyUPnP is a DSL router whose first connection is down, that has given port
// 7777 away, and that grants only permanent leases.
func fussyUPnP(w http.ResponseWriter, r *http.Request) {
	const service = `<service><serviceType>urn:schemas-upnp-org:service:%s:1</serviceType><controlURL>%s</controlURL></service>`
	soap := func(body string) {
		fmt.Fprintf(w, `<Envelope xmlns="http://schemas.xmlsoap.org/soap/envelope/"><Body>%s</Body></Envelope>`, body)
	}
	fault := func(code int) {
		w.WriteHeader(http.StatusInternalServerError)
		soap(fmt.Sprintf(`<Fault><detail><UPnPError><errorCode>%d</errorCode></UPnPError></detail></Fault>`, code))
	}
	request, _ := io.ReadAll(r.Body)
	switch body := string(request); {
	case r.URL.Path == "/huge":
		fmt.Fprint(w, "<root>", strings.Repeat(" ", maxXMLBytes))
		fallthrough
	case r.Method == http.MethodGet:
		fmt.Fprintf(w, "<root><device><serviceList>"+service+service+"</serviceList></device></root>",
			"WANIPConnection", "/down", "WANPPPConnection", "/up")
	case r.URL.Path == "/down":
		fault(501)
	case strings.Contains(body, "GetExternalIPAddress"):
		soap("<Answer><NewExternalIPAddress>203.0.113.5</NewExternalIPAddress></Answer>")
	case strings.Contains(body, "<NewExternalPort>7777<"):
		fault(upnpConflict)
	case regexp.MustCompile(`<NewLeaseDuration>[1-9]`).MatchString(body):
		fault(upnpOnlyPermanent)
	default:
		soap("<Answer/>")
	}
}

func TestUPnPQuirks(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(fussyUPnP))
	defer server.Close()
	location, _ := url.Parse(server.URL)
	gateway, local := netip.MustParseAddr(location.Hostname()), netip.MustParseAddrPort("192.168.1.5:7777")

	if describeUPnP(t.Context(), gateway.Next(), location, local) != nil {
		t.Error("heeded a device that isn't the gateway")
	}
	if _, err := fetchDevice(t.Context(), http.Client{Transport: onlyTo(gateway)}, location.JoinPath("huge")); !errors.As(err, new(*http.MaxBytesError)) {
		t.Errorf("a huge description gave %v", err)
	}
	mapping, err := mapOn(t.Context(), describeUPnP(t.Context(), gateway, location, local), 7777)
	if err != nil {
		t.Fatal(err)
	}
	defer mapping.Close()
	if mapping.External.Addr().String() != "203.0.113.5" || mapping.External.Port() == 7777 || mapping.Protocol != UPnP {
		t.Errorf("got %+v", mapping)
	}
}
