package class

import (
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/harness"
)

func TestASuspendedClientLosesItsPlaceWithinThirtySeconds(t *testing.T) {
	for name, state := range map[string]option{"running": running("display=4"), "paused": paused} {
		t.Run(name, func(t *testing.T) {
			inVirtualRoom(t, func(t *testing.T, r *classroom) {
				conn := &lossyConn{Conn: r.connect(schoolAddress)}
				ada := harness.Must(r.logInOver(conn, "ada", ssh.Password(classCode))).view(80, 24)
				code := resumeCodeOf(t, ada)
				conn.allowWrites(0)

				wait(20 * time.Second)
				if !r.taught.Students()[0].Present {
					t.Fatal("a short outage cost her the place")
				}
				wait(10 * time.Second)
				if ada.connected() {
					t.Fatal("she is still connected")
				}
				wantText(t, ada.messages.String(), "stopped answering")
				wantText(t, ada.messages.String(), code)
				sees(t, r.join("ada", code), code)
			}, state, withPlaces(1))
		})
	}
}

func TestAQuietStudentIsNeverDropped(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		wait(time.Hour)
		if !ada.connected() {
			t.Errorf("she was dropped: %s", ada.messages)
		}
	}, paused)
}
