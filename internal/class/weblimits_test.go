package class

import (
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"fixstep/internal/harness"
)

func isClosed(conn net.Conn) bool {
	_ = conn.SetReadDeadline(time.Now().Add(time.Millisecond))
	_, err := io.Copy(io.Discard, conn)
	return err == nil
}

func TestABrowserHasTenSecondsForItsRequestAndItsHello(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		mute, slow := r.connectByWeb(), r.connectByWeb()
		page := r.openPage()
		go page.Read()
		harness.Must(io.WriteString(slow, "GET / HTTP/1.1\r\nHost: localhost\r\n"))
		wait(9 * time.Second)
		if isClosed(mute) || isClosed(slow) || page.State().Closed {
			t.Error("one was dropped early")
		}
		wait(2 * time.Second)
		if !isClosed(mute) || !isClosed(slow) || !page.State().Closed {
			t.Error("one is still connected")
		}
	}, paused)
}

func TestUnfinishedSocketsShareTheLimitOfSSHAndKeepNobodyOut(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		seated := r.browse("ada", classCode)
		oldest := r.connect(schoolAddress)
		wait(time.Millisecond)
		for range 2 + 64 {
			r.openPage()
		}
		wait(time.Millisecond)
		if !isClosed(oldest) || seated.State().Closed {
			t.Error("the wrong connection was dropped, or none")
		}
		sees(t, r.browse("bo", classCode), "Name:bo")
	}, withPlaces(2), paused)
}

func TestIdleRequestsHaveALimitOfTheirOwn(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		bySSH, oldest := r.connect(schoolAddress), r.connectByWeb()
		for range 6*(1+64) - 1 {
			r.connectByWeb()
		}
		if isClosed(oldest) {
			t.Error("it was dropped within the limit")
		}
		r.connectByWeb()
		if !isClosed(oldest) || isClosed(bySSH) {
			t.Error("the wrong connection was dropped, or none")
		}
	}, withPlaces(1), paused)
}

func TestAMessageIsAtMost4KiB(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		page := r.browse("ada", classCode)
		page.Type(strings.Repeat("~", 4096))
		wait(time.Second)
		if page.State().Closed {
			t.Fatal("a message within the limit was refused")
		}
		page.Type(strings.Repeat("~", 4097))
		wait(3 * time.Second)
		long := r.browse(strings.Repeat("n", 4096), classCode)
		if !page.State().Closed || !long.State().Closed || len(r.taught.Students()) != 1 {
			t.Error("a longer message was taken")
		}
	}, paused)
}

func TestAPageThatSendsTooMuchIsToldAndCanComeBack(t *testing.T) {
	floods := map[string]func(*harness.Page){
		"keys":  func(page *harness.Page) { page.Type(strings.Repeat("~", 50)) },
		"views": func(page *harness.Page) { page.Show(harness.PhoneView) },
		"empty messages": func(page *harness.Page) {
			for range 10 {
				page.Type("")
			}
		},
	}
	for name, flood := range floods {
		t.Run(name, func(t *testing.T) {
			inWebRoom(t, func(t *testing.T, r *classroom) {
				page := r.browse("ada", classCode)
				for range 800 {
					flood(page)
				}
				wantFarewell(t, page, "other")
				wantText(t, page.State().Detail, "too much input")
				sees(t, r.browse("", page.State().ResumeCode), "Name:ada")
			}, paused)
		})
	}
}

func TestAMessageThatIsNotUnderstoodEndsThePage(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		early, late := r.openPage(), r.browse("ada", classCode)
		go early.Read()
		for _, page := range []*harness.Page{early, late} {
			page.Send([]int{1})
			wantFarewell(t, page, "other")
		}
	}, paused)
}

func TestAViewIsHeldWithinTheLimits(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		page := r.browse("ada", classCode)
		for asked, want := range map[int][2]int{1 << 30: {320, 100}, -1: {60, 16}} {
			page.Show(harness.View{Columns: asked, Rows: asked})
			wait(time.Second)
			lines := strings.Split(strings.TrimSuffix(page.Screen(), "\n"), "\n")
			if got := [2]int{len([]rune(lines[0])), len(lines)}; got != want {
				t.Errorf("a view of %d is drawn at %v", asked, got)
			}
		}
	}, paused)
}

func TestAPageThatFallsSilentLosesItsPlaceIn30Seconds(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		link := &lossyConn{Conn: r.connectByWeb()}
		harness.OpenPage(link).Join("ada", classCode, harness.PhoneView)
		wait(time.Second)
		link.allowWrites(0)
		wait(25 * time.Second)
		if r.taught.Connected() != 1 {
			t.Error("it lost its place early")
		}
		wait(5 * time.Second)
		sees(t, r.browse("bo", classCode), "Name:bo")
	}, withPlaces(1))
}

func TestAPageThatTalksButNeverReadsIsDropped(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		client, server := net.Pipe() // with no buffer, so the first write stalls
		r.web.arrivals <- addressedConn{Conn: server, remote: &net.TCPAddr{}}
		page := harness.OpenPage(client)
		defer func() { _ = page.Socket.CloseNow() }()
		page.Send(map[string]any{"code": classCode})
		_, _, err := page.Socket.Read(context.Background()) // the welcome
		harness.OK(t, err)
		for second := 1; second <= 32; second++ {
			page.Show(harness.PhoneView)
			wait(time.Second)
			if isIn := r.taught.Connected() == 1; isIn != (second < 30) {
				t.Fatalf("after %d s, being in the class is %v", second, isIn)
			}
		}
	})
}

func TestAPageIsPacedFromItsFirstFrame(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		link := &lossyConn{Conn: r.connectByWeb()}
		page := harness.OpenPage(link)
		link.allowWrites(1) // the hello, and no answer
		page.Join("ada", classCode, harness.View{Columns: 320, Rows: 100})
		wait(3 * time.Second)
		const allowed = 4<<10 + 3*24<<10 + 20<<10 // the pacer's first window, and a frame
		if bytes := page.State().Bytes; bytes == 0 || bytes > allowed {
			t.Errorf("it was sent %d bytes", bytes)
		}
	}, running("scene=fountain"))
}

func (r *classroom) get(address string, header http.Header) *http.Response {
	request := harness.Must(http.NewRequest(http.MethodGet, address, nil))
	request.Header = header
	response := harness.Must(harness.ClientOver(r.connectByWeb()).Do(request))
	_ = response.Body.Close()
	return response
}

func TestOnlyTheClasssOwnPageIsServed(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		for address, want := range map[string]int{
			"http://192.0.2.9:8080/":          200,
			"http://localhost/main.js":        200,
			"http://elsewhere.example/":       421,
			"http://elsewhere.example/socket": 421,
			"http://localhost/../page.go":     404,
			"http://localhost/socket":         426,
		} {
			if got := r.get(address, nil).StatusCode; got != want {
				t.Errorf("%s gives %d, not %d", address, got, want)
			}
		}
		policy := r.get("http://localhost/", nil).Header.Get("Content-Security-Policy")
		wantText(t, policy, "default-src 'none'; script-src 'self';")
		wantText(t, policy, "connect-src 'self' ws://localhost wss://localhost;")

		large := http.Header{"Cookie": {strings.Repeat("x", 32<<10)}}
		if got := r.get("http://localhost/", large).StatusCode; got != http.StatusRequestHeaderFieldsTooLarge {
			t.Errorf("a long header gives %d", got)
		}

		options := &websocket.DialOptions{
			HTTPClient: harness.ClientOver(r.connectByWeb()),
			HTTPHeader: http.Header{"Origin": {"http://elsewhere.example"}},
		}
		_, response, _ := websocket.Dial(context.Background(), "ws://localhost/socket", options)
		if response.StatusCode != http.StatusForbidden {
			t.Errorf("another site's page gets %d", response.StatusCode)
		}
		wantText(t, r.log.String(), "give it as --web-host")
		wait(time.Second) // net/http lingers after a long header
	}, paused)
}
