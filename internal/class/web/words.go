package web

import (
	"encoding/json"
	"reflect"
)

// unsent is some words that a page is sent only when they change.
type unsent[Words any] struct {
	latest *Words
	isNew  bool
}

// set reports whether the words have changed.
func (u *unsent[Words]) set(words Words) (changed bool) {
	if reflect.DeepEqual(&words, u.latest) {
		return false
	}
	u.latest = &words
	u.isNew = true
	return true
}

// take returns nil if the page has the words already.
func (u *unsent[Words]) take() []byte {
	if !u.isNew {
		return nil
	}
	u.isNew = false
	encoded, _ := json.Marshal(u.latest) // they hold nothing that JSON cannot
	return encoded
}
