package server

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// defaultRouteAdapter returns the index of the adapter with the default IPv4 route, or 0.
// Of several, Windows takes the one whose own metric plus its adapter's is lowest.
func defaultRouteAdapter() (index int) {
	var table *windows.MibIpForwardTable2
	if windows.GetIpForwardTable2(windows.AF_INET, &table) != nil {
		return 0
	}
	defer windows.FreeMibTable(unsafe.Pointer(table))
	var lowest uint32
	for _, route := range table.Rows() {
		if route.DestinationPrefix.PrefixLength != 0 {
			continue
		}
		owner := windows.MibIpInterfaceRow{Family: windows.AF_INET, InterfaceLuid: route.InterfaceLuid}
		if windows.GetIpInterfaceEntry(&owner) != nil || owner.Connected == 0 {
			continue
		}
		if metric := route.Metric + owner.Metric; index == 0 || metric < lowest {
			index, lowest = int(route.InterfaceIndex), metric
		}
	}
	return index
}
