package server

import (
	"net"
	"os"
	"strconv"
	"strings"
)

// defaultRouteAdapter returns the index of the adapter with the default IPv4 route, or 0.
func defaultRouteAdapter() int {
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

// defaultRouteIn names the adapter of the default route with the lowest metric, in
// the kernel's table. A route that blocks traffic has "*" for its adapter.
func defaultRouteIn(table string) (name string) {
	const adapterColumn, metricColumn, maskColumn = 0, 6, 7
	var lowest uint64
	for line := range strings.Lines(table) {
		route := strings.Fields(line)
		if len(route) <= maskColumn || route[maskColumn] != "00000000" || route[adapterColumn] == "*" {
			continue
		}
		metric, err := strconv.ParseUint(route[metricColumn], 10, 32)
		if err == nil && (name == "" || metric < lowest) {
			name, lowest = route[adapterColumn], metric
		}
	}
	return name
}
