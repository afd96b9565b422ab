package server

import "testing"

func TestTheDefaultRouteIsTheCheapestWithAnEmptyMask(t *testing.T) {
	const (
		header  = "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n"
		subnet  = "docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0\n"
		half    = "tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0\n"
		blocked = "*\t00000000\t00000000\t0201\t0\t0\t1\t00000000\t0\t0\t0\n"
		radio   = "wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0\n"
		cable   = "eth0\t00000000\t0100A8C0\t0003\t0\t0\t100\t00000000\t0\t0\t0\n"
	)
	for table, want := range map[string]string{
		header + subnet + half + blocked + radio: "wlan0",
		header + radio + cable:                   "eth0",
		header + cable + radio:                   "eth0",
		header + subnet:                          "",
		"":                                       "",
	} {
		if got := defaultRouteIn(table); got != want {
			t.Errorf("got %q, want %q, from\n%s", got, want, table)
		}
	}
}
