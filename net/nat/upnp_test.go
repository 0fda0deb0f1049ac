package nat

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"testing"
)

// fussyUPnP is a DSL router whose first connection is down, that has given port
// 7777 away, that grants only permanent leases, and that takes renewing port 8888
// for a conflict.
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
	case strings.Contains(body, "GetSpecificPortMappingEntry"):
		owner := map[bool]string{true: "192.168.1.5", false: "192.168.1.6"}[strings.Contains(body, ">8888<")]
		soap("<Answer><NewInternalPort>7777</NewInternalPort><NewInternalClient>" + owner +
			"</NewInternalClient><NewEnabled>1</NewEnabled><NewLeaseDuration>0</NewLeaseDuration></Answer>")
	case regexp.MustCompile(`<NewExternalPort>(7777|8888)<`).MatchString(body):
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
	r := describeUPnP(t.Context(), gateway, location, local)
	if port, _, err := r.forward(t.Context(), 8888); port != 8888 || err != nil {
		t.Errorf("renewing port 8888 gave %d, %v", port, err)
	}
	mapping, err := mapOn(t.Context(), r, 7777)
	if err != nil {
		t.Fatal(err)
	}
	defer mapping.Close()
	if mapping.External.Addr().String() != "203.0.113.5" || mapping.External.Port() == 7777 || mapping.Protocol != UPnP {
		t.Errorf("got %+v", mapping)
	}
}
