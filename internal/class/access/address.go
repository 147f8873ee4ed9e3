package access

import (
	"net"
	"os"
)

// Address is where students find a listener.
type Address struct {
	Host, Port string
	IsLoopback bool // so only this machine can
}

// AddressOf names a listener as the room most likely reaches it.
func AddressOf(listener net.Listener) Address {
	name, port, _ := net.SplitHostPort(listener.Addr().String()) // a listener's address has both
	ip := net.ParseIP(name)
	if ip.IsUnspecified() {
		name = ownAddress()
	}
	return Address{Host: name, Port: port, IsLoopback: ip.IsLoopback()}
}

// ownAddress returns the address that the room most likely reaches this machine by.
func ownAddress() string {
	interfaces, _ := net.Interfaces() // with none, the host name will have to do
	for _, network := range interfaces {
		if ip := reachableIPv4(network); ip != nil {
			return ip.String()
		}
	}
	if name, err := os.Hostname(); err == nil {
		return name
	}
	return "HOST"
}

// reachableIPv4 returns nil if the interface has no address that another machine could use.
func reachableIPv4(network net.Interface) net.IP {
	if network.Flags&net.FlagRunning == 0 {
		return nil
	}
	addresses, _ := network.Addrs() // with none, the next interface is tried
	for _, address := range addresses {
		subnet, isIP := address.(*net.IPNet)
		if isIP && subnet.IP.To4() != nil && subnet.IP.IsGlobalUnicast() {
			return subnet.IP
		}
	}
	return nil
}
