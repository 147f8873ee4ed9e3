package classroom

import (
	"net"
	"os"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/host"
)

func newInvitation(address net.Addr, code string, hostKey ssh.PublicKey) host.Invitation {
	name, port, _ := net.SplitHostPort(address.String()) // a listener's address has both
	ip := net.ParseIP(name)
	advice := ""
	switch {
	case ip.IsLoopback():
		advice = "Only this machine can join. --listen 0.0.0.0:" + port + " opens it to the room."
	case ip.IsUnspecified():
		name = ownAddress()
	}
	return host.Invitation{
		Command:     "ssh -p " + port + " " + placeholderName + "@" + name,
		Code:        code,
		Fingerprint: ssh.FingerprintSHA256(hostKey),
		Advice:      advice,
	}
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
