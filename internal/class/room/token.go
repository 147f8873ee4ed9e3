package room

import (
	"crypto/sha256"
	"encoding/hex"

	"fixstep/internal/class/record"
)

// A browser keeps a token in place of a code. It opens one seat in one class, until it is revoked.
// It is made from the seat's code, so it also ends when that is replaced, even while no server runs.

// token is empty if the seat has none.
func (s *seat) token() string {
	if s.tokenSalt == "" || s.code == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(s.tokenSalt + s.code))
	return hex.EncodeToString(sum[:])
}

func (s *seat) hasToken(token string) bool {
	return s.token() != "" && record.HashOf(token) == record.HashOf(s.token())
}

// TokenFor returns the token for a browser that has come in by a code or a token. salt must be random.
// A code gets a new token, which ends the one that a student may have left on another computer.
func (r *Room) TokenFor(student record.StudentID, cameBy, salt string) string {
	seat := r.seating.seats[student]
	if !seat.hasToken(cameBy) {
		r.setTokenSalt(seat, salt)
	}
	return seat.token()
}

// Revoke ends a token, and returns whose it was. It does nothing for a code.
func (r *Room) Revoke(token string) (owner record.StudentID, wasValid bool) {
	seat := r.seating.byCode[record.HashOf(token)]
	if seat == nil || !seat.hasToken(token) {
		return 0, false
	}
	r.setTokenSalt(seat, "")
	return seat.student, true
}

func (r *Room) setTokenSalt(seat *seat, salt string) {
	r.seating.forgetCodes(seat)
	seat.tokenSalt = salt
	r.seating.addSeat(seat)
	r.saveSeat(seat)
}
