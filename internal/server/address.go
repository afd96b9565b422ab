package server

import (
	"net"
	"net/netip"
	"slices"
)

// adapter is one of a machine's network interfaces.
type adapter struct {
	index     int
	running   bool
	addresses []netip.Addr
}

// network is what a machine is connected to.
type network struct {
	adapters []adapter
	// defaultAdapter is the index of the adapter that has the default IPv4 route, or 0.
	defaultAdapter int
}

// thisNetwork asks the operating system, and sends nothing. What it cannot learn
// is left out, since that costs only the order or the length of a list.
func thisNetwork() network {
	n := network{defaultAdapter: defaultRouteAdapter()}
	interfaces, _ := net.Interfaces()
	for _, found := range interfaces {
		a := adapter{index: found.Index, running: found.Flags&net.FlagRunning != 0}
		addresses, _ := found.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				a.addresses = append(a.addresses, prefix.Addr())
			}
		}
		n.adapters = append(n.adapters, a)
	}
	return n
}

// addresses returns the IPv4 addresses by which a tablet may reach the machine,
// the likeliest first: those of the default route, then other private ones, among
// which are Docker's, then the rest. Without any it returns the loopback address.
func (n network) addresses() []netip.Addr {
	var onDefault, private, public []netip.Addr
	for _, a := range n.adapters {
		for _, address := range a.addresses {
			switch {
			case !a.running || !address.Is4() || !address.IsGlobalUnicast():
			case a.index == n.defaultAdapter:
				onDefault = append(onDefault, address)
			case address.IsPrivate():
				private = append(private, address)
			default:
				public = append(public, address)
			}
		}
	}
	if all := slices.Concat(onDefault, private, public); len(all) > 0 {
		return all
	}
	return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
}
