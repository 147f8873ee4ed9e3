package class

import (
	"crypto/ed25519"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/harness"
)

// numberedKey returns the same key for the same number.
func numberedKey(number int) ssh.Signer {
	seed := make([]byte, ed25519.SeedSize)
	seed[0] = byte(number)
	return harness.Must(ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed)))
}

var (
	teacherKey  = numberedKey(0)
	strangerKey = numberedKey(1)
)

func withTeacherKey(o *roomOptions) { o.ssh.TeacherKeys = []ssh.PublicKey{teacherKey.PublicKey()} }

func TestOnlyAListedKeyGetsTheTeachersConsole(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		if _, err := r.tryLogIn("teacher", ssh.PublicKeys(strangerKey)); err == nil {
			t.Error("a key that is not listed logged in")
		}
		student := harness.Must(r.tryLogIn("teacher", ssh.PublicKeys(strangerKey), ssh.Password(classCode)))
		sees(t, student.view(80, 24), "resume code")

		teacher := harness.Must(r.tryLogIn("anyone", ssh.PublicKeys(teacherKey)))
		sees(t, teacher.view(80, 24), "Join this class")
	}, withTeacherKey, paused)
}

func TestWithNoTeacherKeysNoKeyIsAskedFor(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		offerKey := ssh.PublicKeysCallback(func() ([]ssh.Signer, error) {
			t.Error("the server asked for a key")
			return nil, nil
		})
		harness.Must(r.tryLogIn("ada", offerKey, ssh.Password(classCode)))
	})
}

func TestAnAgentMayOfferManyKeysButNotEndlessly(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		for count, wantIn := range map[int]bool{25: true, 100: false} {
			var agent []ssh.Signer
			for i := range count {
				agent = append(agent, numberedKey(i+1))
			}
			_, err := r.tryLogIn("ada", ssh.PublicKeys(agent...), ssh.Password(classCode))
			if gotIn := err == nil; gotIn != wantIn {
				t.Errorf("after %d keys, the login's error is %v", count, err)
			}
		}
	}, withTeacherKey)
}

// guess tries codes in turn on one connection. It returns how long each answer took.
func (r *classroom) guess(from string, codes ...string) (delays []time.Duration, err error) {
	var askedAt []time.Time
	nextCode := ssh.PasswordCallback(func() (string, error) {
		code := codes[len(askedAt)]
		askedAt = append(askedAt, time.Now())
		return code, nil
	})
	_, err = r.logInOver(r.connect(from), "eve", ssh.RetryableAuthMethod(nextCode, len(codes)))

	answeredAt := slices.Concat(askedAt[1:], []time.Time{time.Now()})
	for i := range askedAt {
		delays = append(delays, answeredAt[i].Sub(askedAt[i]))
	}
	return delays, err
}

func TestEachWrongCodeWaitsASecondAndSlowsTheNextLogin(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		delays, err := r.guess(schoolAddress, "wrong", "", classCode)
		want := []time.Duration{time.Second, 1100 * time.Millisecond, 200 * time.Millisecond}
		if err != nil || !slices.Equal(delays, want) {
			t.Errorf("the answers took %v, and the error is %v", delays, err)
		}
	})
}

func TestAConnectionGetsThreeGuesses(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		delays, err := r.guess(schoolAddress, "one", "two", "three", classCode, classCode, classCode)
		if err == nil {
			t.Error("a fourth guess logged in")
		}
		if len(delays) > 4 {
			t.Errorf("the connection stayed open for %d guesses", len(delays))
		}
	})
}

func TestGuessingSlowsOneAddressForAMinuteAndLocksNobodyOut(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		wantLogin := func(from string, want time.Duration) {
			t.Helper()
			delays, err := r.guess(from, classCode)
			if err != nil || delays[0] != want {
				t.Errorf("a login from %s took %v, not %v, and its error is %v", from, delays[0], want, err)
			}
		}
		for range 25 {
			go func() { _, _ = r.guess(schoolAddress, "wrong") }()
		}
		synctest.Wait()

		wantLogin(otherAddress, 0)
		wait(57 * time.Second)
		wantLogin(schoolAddress, 2*time.Second)
		wait(2 * time.Second)
		wantLogin(schoolAddress, 0)
		if len(r.wrongCodes.byAddress) > 0 {
			t.Errorf("still remembered: %v", r.wrongCodes.byAddress)
		}
	})
}
