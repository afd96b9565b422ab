package server

import (
	"net"
	"os"
	"strconv"
	"strings"
)

// defaultRouteLink returns the index of the link with the default IPv4 route, or 0.
func defaultRouteLink() int {
	table, err := os.ReadFile("/proc/net/route")
	if err != nil {
		return 0
	}
	found, err := net.InterfaceByName(defaultRouteIn(string(table)))
	if err != nil {
		return 0
	}
	return found.Index
}

// defaultRouteIn names the link of the default route with the lowest metric, in
// the kernel's table. A route that blocks traffic has "*" for its link.
func defaultRouteIn(table string) (name string) {
	const linkColumn, metricColumn, maskColumn = 0, 6, 7
	var lowest uint64
	for line := range strings.Lines(table) {
		route := strings.Fields(line)
		if len(route) <= maskColumn || route[maskColumn] != "00000000" || route[linkColumn] == "*" {
			continue
		}
		metric, err := strconv.ParseUint(route[metricColumn], 10, 32)
		if err == nil && (name == "" || metric < lowest) {
			name, lowest = route[linkColumn], metric
		}
	}
	return name
}
