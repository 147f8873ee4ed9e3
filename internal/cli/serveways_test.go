package cli

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"math/big"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"fixstep/internal/harness"
)

// certificateFor writes a certificate that signs itself, and its key. It returns their flags.
func certificateFor(t *testing.T, expires time.Time, names ...string) (flags string, trusted *x509.CertPool) {
	public, private, err := ed25519.GenerateKey(nil)
	harness.OK(t, err)
	template := &x509.Certificate{SerialNumber: big.NewInt(1), DNSNames: names, NotAfter: expires}
	der := harness.Must(x509.CreateCertificate(rand.Reader, template, template, public, private))
	key := harness.Must(x509.MarshalPKCS8PrivateKey(private))
	trusted = x509.NewCertPool()
	trusted.AddCert(harness.Must(x509.ParseCertificate(der)))
	certificateFile := saved(t, string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})))
	keyFile := saved(t, string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	return " --web-cert " + certificateFile + " --web-key " + keyFile, trusted
}

var nextYear = time.Now().AddDate(1, 0, 0)

// serving runs serve with a roster. It stops as soon as it has said how to join, once that has been used.
func serving(t *testing.T, flags string, use func(invitation string)) (said string) {
	state, list := t.TempDir(), saved(t, "Ada\n")
	local(t, "roster", list, "--state", state)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	reader, writer := io.Pipe()
	go func() {
		defer stop()
		buffer := make([]byte, 4096)
		if n, err := reader.Read(buffer); err == nil {
			use(string(buffer[:n]))
		}
	}()
	var messages strings.Builder
	arguments := strings.Fields("--listen 127.0.0.1:0 --state " + state + " --roster " + list + " " + flags)
	execute(ctx, (&app{library: harness.Library()}).serveCommand(), arguments, writer, harness.Locked(&messages))
	harness.OK(t, writer.Close())
	return messages.String()
}

func TestWithARosterThePageLeavesThisMachineOnlyByHTTPS(t *testing.T) {
	const refused, served = "the page needs https", "the answers are in"
	good, _ := certificateFor(t, nextYear, "class.example.org")
	wildcard, _ := certificateFor(t, nextYear, "*.example.org")
	expired, _ := certificateFor(t, time.Now().AddDate(0, 0, -1), "class.example.org")
	for flags, want := range map[string]string{
		"--web 127.0.0.1:0":                                       served,
		"--web 0.0.0.0:0":                                         refused,
		"--web 0.0.0.0:0 --web-host localhost":                    refused,
		"--web 0.0.0.0:0 --web-host class.example.org":            refused,
		"--web 127.0.0.1:0 --web-host http://class.example.org":   refused,
		"--web 127.0.0.1:0 --web-host https://class.example.org":  served,
		"--web 127.0.0.1:0 --web-host class.example.org" + good:   served,
		"--web 127.0.0.1:0 --web-host a.example.org" + wildcard:   served,
		"--web 127.0.0.1:0" + wildcard:                            "--web-host gives the name",
		"--web 127.0.0.1:0 --web-host other.example.org" + good:   "not other.example.org",
		"--web 127.0.0.1:0 --web-host http://a.example" + good:    "starts with http://",
		"--web 127.0.0.1:0" + expired:                             "browsers would refuse it",
		"--web 127.0.0.1:0 --web-cert a.pem":                      "needs all of",
		"--web 127.0.0.1:0 --web-cert a.pem --web-key absent.pem": "a.pem",
	} {
		if said := serving(t, flags, func(string) {}); !strings.Contains(said, want) {
			t.Errorf("%s: %q is missing from %q", flags, want, said)
		}
	}
}

func TestThePageAndItsSocketAreServedByHTTPSUnderTheCertificatesName(t *testing.T) {
	flags, trusted := certificateFor(t, nextYear, "class.example.org")
	var reply []byte
	var err error
	serving(t, "--web 127.0.0.1:0"+flags, func(invitation string) {
		_, port, _ := strings.Cut(strings.TrimSpace(invitation), "browser: https://class.example.org:")
		dial := func(context.Context, string, string) (net.Conn, error) { return net.Dial("tcp", "127.0.0.1:"+port) }
		transport := &http.Transport{DialContext: dial, TLSClientConfig: &tls.Config{RootCAs: trusted}}
		options := &websocket.DialOptions{HTTPClient: &http.Client{Transport: transport}}
		var socket *websocket.Conn
		socket, _, err = websocket.Dial(t.Context(), "wss://class.example.org:"+port+"/socket", options)
		if err == nil {
			_ = socket.Write(t.Context(), websocket.MessageText, []byte("no hello")) // the read says if this failed
			_, reply, err = socket.Read(t.Context())
			_ = socket.CloseNow()
		}
	})
	if !strings.Contains(string(reply), "farewell") {
		t.Errorf("got %q, and %v", reply, err)
	}
}
