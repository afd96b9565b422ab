package server

import (
	"fmt"
	"net/netip"
	"testing"
)

func runningLink(index int, addresses ...string) adapter {
	l := adapter{index: index, running: true}
	for _, address := range addresses {
		l.addresses = append(l.addresses, netip.MustParseAddr(address))
	}
	return l
}

// These adapters are made up, and nothing is ever sent to them.
var (
	loopback  = runningLink(1, "127.0.0.1", "::1")
	campus    = runningLink(2, "198.51.100.7")
	docker    = runningLink(3, "172.17.0.1")
	wifi      = runningLink(4, "fe80::1", "2001:db8::20", "192.168.1.20")
	noLease   = runningLink(5, "169.254.3.4")
	unplugged = adapter{index: 6, addresses: []netip.Addr{netip.MustParseAddr("10.0.0.5")}}
)

func TestTheDefaultRoutesAddressComesFirst(t *testing.T) {
	all := []adapter{loopback, campus, docker, wifi, noLease, unplugged}
	for name, c := range map[string]struct {
		network network
		want    string
	}{
		"before Docker's":            {network{all, wifi.index}, "[192.168.1.20 172.17.0.1 198.51.100.7]"},
		"though it is not private":   {network{all, campus.index}, "[198.51.100.7 172.17.0.1 192.168.1.20]"},
		"unless its adapter is down": {network{all, unplugged.index}, "[172.17.0.1 192.168.1.20 198.51.100.7]"},
		"or there is none":           {network{all, 0}, "[172.17.0.1 192.168.1.20 198.51.100.7]"},
		"or no network at all":       {network{[]adapter{loopback, noLease}, 0}, "[127.0.0.1]"},
	} {
		if got := fmt.Sprint(c.network.addresses()); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
