package nat

import (
	"context"
	"encoding/xml"
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"time"

	"github.com/huin/goupnp"
	igd "github.com/huin/goupnp/dcps/internetgateway2"
	"github.com/huin/goupnp/httpu"
	"github.com/huin/goupnp/ssdp"
)

const (
	searchTime    = 1500 * time.Millisecond // devices are told to answer within 1 s
	searchPackets = 3
	maxXMLBytes   = 1 << 20
)

// findUPnP searches the LAN, and heeds only the gateway: any device may answer,
// and name any address as its own.
func findUPnP(ctx context.Context, gateway netip.Addr, local netip.AddrPort) (router, error) {
	searcher, err := httpu.NewHTTPUClientAddr(local.Addr().String())
	if err != nil {
		return nil, ErrNoAnswer
	}
	defer searcher.Close()
	search, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	answers, _ := ssdp.RawSearch(search, searcher, ssdp.UPNPRootDevice, searchPackets)
	for _, answer := range answers {
		if location, err := answer.Location(); err == nil {
			if r := describeUPnP(ctx, gateway, location, local); r != nil {
				return r, nil
			}
		}
	}
	return nil, ErrNoAnswer
}

// describeUPnP reads a device's description, and returns its best connection service, or nil.
func describeUPnP(ctx context.Context, gateway netip.Addr, location *url.URL, local netip.AddrPort) router {
	web := http.Client{Transport: onlyTo(gateway)}
	root, err := fetchDevice(ctx, web, location)
	if err != nil {
		return nil
	}
	var best router
	root.Device.VisitServices(func(service *goupnp.Service) {
		client := goupnp.ServiceClient{SOAPClient: service.NewSOAPClient()}
		client.SOAPClient.HTTPClient = web
		r := upnpRouter{gateway: gateway, local: local}
		switch service.ServiceType {
		case igd.URN_WANIPConnection_2:
			r.service = &igd.WANIPConnection2{ServiceClient: client}
		case igd.URN_WANIPConnection_1:
			r.service = &igd.WANIPConnection1{ServiceClient: client}
		case igd.URN_WANPPPConnection_1:
			r.service = &igd.WANPPPConnection1{ServiceClient: client}
		default:
			return
		}
		// DSL routers also list connections that are down.
		if ip, _ := r.externalIP(ctx); best == nil || IsPublic(ip) {
			best = r
		}
	})
	return best
}

func fetchDevice(ctx context.Context, web http.Client, location *url.URL) (*goupnp.RootDevice, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, location.String(), nil)
	if err != nil {
		return nil, err
	}
	response, err := web.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	root := new(goupnp.RootDevice)
	if err := xml.NewDecoder(response.Body).Decode(root); err != nil {
		return nil, err
	}
	base, err := location.Parse(root.URLBaseStr)
	if err != nil {
		return nil, err
	}
	root.SetURLBase(base)
	return root, nil
}

// onlyTo is an HTTP transport that reaches one machine, never by a proxy, and
// reads a bounded answer.
type onlyTo netip.Addr

func (t onlyTo) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Hostname() != netip.Addr(t).String() {
		return nil, errors.New("not the router's address")
	}
	transport := &http.Transport{DisableKeepAlives: true, MaxResponseHeaderBytes: maxXMLBytes}
	response, err := transport.RoundTrip(request)
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, maxXMLBytes)
	}
	return response, err
}
