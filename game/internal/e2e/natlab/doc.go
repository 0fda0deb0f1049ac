// Package natlab plays the built game across real routers. It holds only tests:
//
//	go test -tags natlab -run NATLab ./...
//
// Each test builds homes, routers and an outside network from Linux network
// namespaces and nftables, and starts miniupnpd, coturn and Avahi in them. That
// takes root. The namespaces have no link to the machine's own network, and no names:
// they vanish with the test, however it ends.
package natlab
