//go:build !linux && !darwin && !windows

package server

// defaultRouteLink returns 0, for unknown: we read the routing table only on the
// systems that we release for.
func defaultRouteLink() int { return 0 }
