package cli

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"

	"fixstep/internal/class/access"
	"fixstep/internal/class/ssh"
	"fixstep/internal/class/web"
	"fixstep/internal/words"
)

// openWays listens for SSH, and for browsers if asked to. closeListeners is for a class that then cannot start.
func (f *serveFlags) openWays(state string) (ways []access.Way, closeListeners func(), err error) {
	var listeners []net.Listener
	closeListeners = func() {
		for _, listener := range listeners {
			_ = listener.Close() // Serve has usually closed it
		}
	}
	public, err := f.publicAddress()
	if err != nil {
		return nil, closeListeners, err
	}
	certificate, err := f.certificate()
	if err != nil {
		return nil, closeListeners, err
	}
	listener, _, err := listen("listen", f.listen)
	if err != nil {
		return nil, closeListeners, err
	}
	listeners = append(listeners, listener)
	bySSH, err := ssh.New(listener, state, f.ssh)
	if err != nil || !f.given("web") {
		return []access.Way{bySSH}, closeListeners, err
	}

	listener, name, err := listen("web", f.web)
	if err != nil {
		return nil, closeListeners, err
	}
	listeners = append(listeners, listener)
	byBrowser, err := web.New(listener, web.Options{ListenName: name, Public: public, Certificate: certificate})
	if err != nil {
		return nil, closeListeners, badFlag("web-cert", err)
	}
	if f.given("roster") && !byBrowser.IsPrivate() {
		return nil, closeListeners, usageError{errCodesInTheOpen}
	}
	return []access.Way{bySSH, byBrowser}, closeListeners, nil
}

var errCodesInTheOpen = errors.New("with a roster the page needs https, or anyone on the network could read " +
	"the personal codes; give --web-cert FILE --web-key FILE, or run behind a proxy with --web-host https://NAME")

// certificate returns nil without --web-cert.
func (f *serveFlags) certificate() (*tls.Certificate, error) {
	if !f.given("web-cert") && !f.given("web-key") {
		return nil, nil
	}
	if !f.given("web") || !f.given("web-cert") || !f.given("web-key") {
		return nil, usageError{errors.New("https needs all of --web, --web-cert and --web-key")}
	}
	certificate, err := tls.LoadX509KeyPair(f.webCert, f.webKey)
	if err != nil {
		return nil, badFlag("web-cert", err)
	}
	return &certificate, nil
}

// publicAddress returns nil without --web-host.
func (f *serveFlags) publicAddress() (*web.Public, error) {
	if !f.given("web-host") {
		return nil, nil
	}
	if !f.given("web") {
		return nil, usageError{errors.New("--web-host needs --web, such as --web 0.0.0.0:8080")}
	}
	public, err := web.ParsePublic(f.webHost)
	if err != nil {
		return nil, badFlag("web-host", err)
	}
	return public, nil
}

var exampleAddresses = map[string]string{"listen": "0.0.0.0:2222", "web": "0.0.0.0:8080"}

// listen opens the address that a flag gave, and also returns its host.
func listen(flag, address string) (listener net.Listener, name string, err error) {
	name, port, err := net.SplitHostPort(strings.TrimSpace(address))
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		problem := fmt.Errorf("found %s; allowed: HOST:PORT, such as %s", words.Quote(address), exampleAddresses[flag])
		return nil, "", badFlag(flag, problem)
	}
	listener, err = net.Listen("tcp", net.JoinHostPort(name, port))
	if err != nil {
		return nil, "", fmt.Errorf("%w; --%s chooses another address", err, flag)
	}
	return listener, name, nil
}
