package server

import (
	"net"
	"net/netip"
	"slices"
)

// link is one of a machine's network interfaces.
type link struct {
	index     int
	running   bool
	addresses []netip.Addr
}

// network is what a machine is connected to.
type network struct {
	links []link
	// defaultLink is the index of the link that has the default IPv4 route, or 0.
	defaultLink int
}

// thisNetwork asks the operating system, and sends nothing. What it cannot learn
// is left out, since that costs only the order or the length of a list.
func thisNetwork() network {
	n := network{defaultLink: defaultRouteLink()}
	interfaces, _ := net.Interfaces()
	for _, found := range interfaces {
		l := link{index: found.Index, running: found.Flags&net.FlagRunning != 0}
		addresses, _ := found.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				l.addresses = append(l.addresses, prefix.Addr())
			}
		}
		n.links = append(n.links, l)
	}
	return n
}

// addresses returns the IPv4 addresses by which a tablet may reach the machine,
// the likeliest first: those of the default route, then other private ones, among
// which are Docker's, then the rest. Without any it returns the loopback address.
func (n network) addresses() []netip.Addr {
	var onDefault, private, public []netip.Addr
	for _, l := range n.links {
		for _, address := range l.addresses {
			switch {
			case !l.running || !address.Is4() || !address.IsGlobalUnicast():
			case l.index == n.defaultLink:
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
