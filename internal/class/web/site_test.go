package web

import (
	"net/http"
	"strings"
	"testing"

	"fixstep/internal/class/access"
	"fixstep/internal/harness"
)

var ownAddress = access.Address{Host: "192.0.2.1", Port: "8080"}

func TestThePagesAddressHoweverItIsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"class.example":                 "http://class.example:8080",
		" Class.Example/ ":              "http://class.example:8080",
		"class.example:9000":            "http://class.example:9000",
		"class.example:80":              "http://class.example",
		"192.0.2.7":                     "http://192.0.2.7:8080",
		"2001:db8::1":                   "http://[2001:db8::1]:8080",
		"HTTPS://class.example":         "https://class.example",
		"https://class.example:443/":    "https://class.example",
		"https://class.example/physics": "https://class.example/physics/",
	} {
		if got := newSite(ownAddress, "", harness.Must(ParsePublic(typed))).page; got != want {
			t.Errorf("%q gives %s, not %s", typed, got, want)
		}
	}
	mistakes := []string{"", "a b", "ftp://a", "a:99999", "a:b", "https://u:p@a", "a?b", "a#b", "*.a", "a;b", "é"}
	mistakes = append(mistakes, "https//a", "https:/a", "a/physics", "0.0.0.0", "::")
	for _, typed := range mistakes {
		if _, err := ParsePublic(typed); err == nil {
			t.Errorf("%q is accepted", typed)
		}
	}
}

func TestHostAndOriginMustBeOurOwn(t *testing.T) {
	s := newSite(ownAddress, "lab", harness.Must(ParsePublic("https://class.example")))
	for host := range strings.FieldsSeq("192.0.2.5:1 [::1]:80 localhost LAB:8080 class.example class.example.") {
		if !s.hasHost(host) {
			t.Errorf("the host %q is refused", host)
		}
	}
	for _, host := range []string{"", "other.example", "class.example.other", "192.0.2.5.other", "lab:1;script-src"} {
		if s.hasHost(host) {
			t.Errorf("the host %q is accepted", host)
		}
	}
	for origin, want := range map[string]bool{
		"http://127.0.0.1:8080":      true,
		"https://class.example":      true, // by a proxy that gives its own Host
		"http://127.0.0.1:9090":      false,
		"https://class.example:8443": false,
		"https://other.example":      false,
		"null":                       false,
	} {
		request := &http.Request{Host: "127.0.0.1:8080", Header: http.Header{"Origin": {origin}}}
		if got := s.isOwnOrigin(request); got != want {
			t.Errorf("the origin %q gives %v", origin, got)
		}
	}
}
