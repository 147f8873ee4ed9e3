package classroom

import (
	"sync"
	"time"
)

// wrongCodes counts the recent wrong codes from each address, to slow guessing.
type wrongCodes struct {
	mutex     sync.Mutex
	byAddress map[string]int
}

// addedDelay returns how much longer every login from an address waits. Right codes
// wait too, or a guesser would take any delay for a refusal and not wait it out.
// The delay has a ceiling and nobody is locked out, since a class shares an address.
func (w *wrongCodes) addedDelay(address string) time.Duration {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	delay := time.Duration(w.byAddress[address]) * delayPerWrongCode
	return min(delay, maxAddedDelay)
}

// add counts a wrong code for a while.
func (w *wrongCodes) add(address string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.byAddress == nil {
		w.byAddress = map[string]int{}
	}
	w.byAddress[address]++
	time.AfterFunc(wrongCodeMemory, func() { w.forgetOne(address) })
}

func (w *wrongCodes) forgetOne(address string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.byAddress[address]--
	if w.byAddress[address] == 0 {
		delete(w.byAddress, address)
	}
}
