//go:build !linux && !darwin && !windows

package server

// defaultRouteAdapter returns 0, for unknown: we read the routing table only on the
// systems that we release for.
func defaultRouteAdapter() int { return 0 }
