package web

import (
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strings"
	"time"

	"fixstep/internal/class/access"
)

// certifiedAddress returns the page's https address, under a name that a certificate is for. public may be nil.
func certifiedAddress(own access.Address, public *Public, certificate *x509.Certificate) (*Public, error) {
	if now := time.Now(); now.Before(certificate.NotBefore) || now.After(certificate.NotAfter) {
		from, until := certificate.NotBefore.Format(time.DateOnly), certificate.NotAfter.Format(time.DateOnly)
		return nil, fmt.Errorf("the certificate is valid from %s until %s, so browsers would refuse it", from, until)
	}
	certified := Public{address: url.URL{Host: net.JoinHostPort(own.Host, own.Port)}}
	isWildcard := func(name string) bool { return strings.HasPrefix(name, "*") }
	names := slices.DeleteFunc(slices.Clone(certificate.DNSNames), isWildcard)
	switch {
	case public != nil && public.hasScheme && public.address.Scheme != "https":
		return nil, errors.New("the page is served by https, but --web-host starts with http://")
	case public != nil:
		certified = *public
	case len(names) > 0:
		certified.address.Host = net.JoinHostPort(strings.ToLower(names[0]), own.Port)
	}
	certified.address.Scheme = "https"
	if err := certificate.VerifyHostname(certified.address.Hostname()); err != nil {
		return nil, fmt.Errorf("%w; --web-host gives the name that students are to use", err)
	}
	return &certified, nil
}
