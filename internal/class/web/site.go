package web

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fixstep/internal/class/access"
	"fixstep/internal/words"
)

// Public is where students find the page, if not at the listener's own address.
type Public struct {
	address   url.URL
	hasScheme bool // so it is a whole address, as of a proxy
}

// ParsePublic reads NAME, NAME:PORT, or a whole address such as https://NAME/PATH.
func ParsePublic(text string) (*Public, error) {
	whole := strings.TrimSpace(text)
	hasScheme := strings.Contains(whole, "://")
	if ip, err := netip.ParseAddr(whole); err == nil && ip.Is6() {
		whole = "[" + whole + "]"
	}
	if !hasScheme {
		whole = "http://" + whole
	}
	address, err := url.Parse(whole)
	if err != nil || !isPlainAddress(address) || !hasScheme && strings.Trim(address.Path, "/") != "" {
		return nil, fmt.Errorf("found %s; allowed: a name such as class.example.org, "+
			"or a proxy's address such as https://class.example.org", words.Quote(text))
	}
	address.Host = strings.ToLower(address.Host)
	address.Path = strings.TrimRight(address.Path, "/")
	if address.Path != "" {
		address.Path += "/" // the page names its files relative to this
	}
	return &Public{address: *address, hasScheme: hasScheme}, nil
}

func isPlainAddress(address *url.URL) bool {
	isWeb := address.Scheme == "http" || address.Scheme == "https"
	hasExtras := address.User != nil || address.RawQuery != "" || address.Fragment != ""
	name, isHost := nameIn(address.Host)
	isMistake := name == "http" || name == "https" || net.ParseIP(name).IsUnspecified()
	return isWeb && isHost && !hasExtras && !isMistake
}

var hostPattern = regexp.MustCompile(`^([a-z0-9._-]+|\[[0-9a-f:.]+\])(?::([0-9]+))?$`)

// nameIn returns the name or IP address in NAME[:PORT].
func nameIn(host string) (name string, isHost bool) {
	parts := hostPattern.FindStringSubmatch(strings.ToLower(host))
	if parts == nil {
		return "", false
	}
	if _, err := strconv.ParseUint(parts[2], 10, 16); parts[2] != "" && err != nil {
		return "", false
	}
	return strings.TrimSuffix(strings.Trim(parts[1], "[]"), "."), true
}

// site is the names by which the server knows itself.
type site struct {
	page       string // the address in the invitation
	advice     string
	isPrivate  bool     // it is by https, or on this machine alone
	names      []string // besides IP addresses
	publicHost string   // as a browser writes it in Origin; or empty
}

func newSite(own access.Address, listenName string, public *Public) site {
	machine, _ := os.Hostname() // with none, there is one name fewer
	machine = strings.ToLower(machine)
	shortName, _, _ := strings.Cut(machine, ".")
	s := site{names: []string{"localhost", machine, shortName + ".local", strings.ToLower(listenName)}}

	address := url.URL{Scheme: "http", Host: net.JoinHostPort(own.Host, own.Port)}
	if public != nil {
		address = public.address
		if !public.hasScheme && address.Port() == "" {
			address.Host += ":" + own.Port
		}
	} else if own.IsLoopback {
		s.advice = "Other browsers need --web 0.0.0.0:" + own.Port + "."
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[address.Scheme]
	address.Host = strings.TrimSuffix(address.Host, usualPort)
	s.page = address.String()
	isLocal := address.Hostname() == "localhost" || net.ParseIP(address.Hostname()).IsLoopback()
	s.isPrivate = address.Scheme == "https" || own.IsLoopback && isLocal

	if public != nil {
		name, _ := nameIn(address.Host)
		s.names = append(s.names, name)
		s.publicHost = address.Host
	}
	return s
}

// hasHost refuses a stranger's name. Their site could point it at this machine, and would then pass as our own page.
// That cannot be done with an IP address.
func (s *site) hasHost(host string) bool {
	name, isHost := nameIn(host)
	return isHost && (net.ParseIP(name) != nil || slices.Contains(s.names, name))
}

// isOwnOrigin refuses a request made by another site's page. Only a browser sends an Origin, and it always does.
func (s *site) isOwnOrigin(r *http.Request) bool {
	header := r.Header.Get("Origin")
	if header == "" {
		return true
	}
	origin, err := url.Parse(strings.ToLower(header))
	if err != nil || origin.Host == "" {
		return false
	}
	return origin.Host == strings.ToLower(r.Host) || origin.Host == s.publicHost
}

// setPolicies lets the page load its own files and open its own socket, and nothing else. host has passed hasHost.
func (s *site) setPolicies(header http.Header, host string) {
	sockets := "'self'" // which older Safari does not take to cover a WebSocket
	for _, name := range []string{host, s.publicHost} {
		if name != "" && !strings.HasPrefix(name, "[") { // a policy cannot name an IPv6 address
			sockets += " ws://" + name + " wss://" + name
		}
	}
	header.Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "+
		"connect-src "+sockets+"; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
}
