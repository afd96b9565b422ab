package server

import (
	"golang.org/x/net/route"
	"golang.org/x/sys/unix"
)

// defaultRouteAdapter returns the index of the adapter with the default IPv4 route, or 0.
func defaultRouteAdapter() int {
	table, err := route.FetchRIB(unix.AF_INET, route.RIBTypeRoute, 0)
	if err != nil {
		return 0
	}
	messages, err := route.ParseRIB(route.RIBTypeRoute, table)
	if err != nil {
		return 0
	}
	for _, message := range messages {
		if r, ok := message.(*route.RouteMessage); ok && isDefaultRoute(r) {
			return r.Index
		}
	}
	return 0
}

// isDefaultRoute passes over the default routes that macOS keeps for each further
// adapter, which are scoped to that adapter.
func isDefaultRoute(r *route.RouteMessage) bool {
	if r.Flags&unix.RTF_UP == 0 || r.Flags&unix.RTF_IFSCOPE != 0 || len(r.Addrs) <= unix.RTAX_NETMASK {
		return false
	}
	destination, ok := r.Addrs[unix.RTAX_DST].(*route.Inet4Addr)
	// The kernel may leave out a mask that is all zeros.
	mask, hasMask := r.Addrs[unix.RTAX_NETMASK].(*route.Inet4Addr)
	return ok && destination.IP == [4]byte{} && (!hasMask || mask.IP == [4]byte{})
}
