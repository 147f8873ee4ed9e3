package keys

import (
	"slices"
	"strings"
)

// Binding ties keys to an action. The action is told which of the keys was
// pressed: of a pair, the first means more or onward, and the second less or back.
type Binding struct {
	Context Context
	Keys    []Key
	Action  Action
	Footer  string // its word in the footer, if it belongs there
	Help    string
}

// Bind makes a row of the table.
func Bind(context Context, keys []Key, action Action, footer, help string) Binding {
	return Binding{Context: context, Keys: keys, Action: action, Footer: footer, Help: help}
}

// Of lists keys, for the table.
func Of(keys ...Key) []Key { return keys }

var arrowPairs = strings.NewReplacer("up down", "↑↓", "down up", "↑↓", "right left", "←→")

// Label returns the binding's keys as the screen shows them.
func (b *Binding) Label() string {
	const mostListed = 4 // more are shown as a range: 1-9
	if len(b.Keys) > mostListed {
		first, last := b.Keys[0], b.Keys[len(b.Keys)-1]
		return string(first + "-" + last)
	}
	var names []string
	for _, key := range b.Keys {
		names = append(names, string(key))
	}
	return arrowPairs.Replace(strings.Join(names, " "))
}

// Map is a table of bindings.
type Map []Binding

// Find returns what a key does in the first of the contexts that binds it, and
// which of that binding's keys it is.
func (m Map) Find(contexts []Context, key Key) (binding *Binding, index int) {
	for _, context := range contexts {
		for i := range m {
			if m[i].Context != context {
				continue
			}
			if index := slices.Index(m[i].Keys, key); index >= 0 {
				return &m[i], index
			}
		}
	}
	return nil, 0
}

// Live returns the bindings that work in these contexts, the innermost first.
func (m Map) Live(contexts []Context) []*Binding {
	var live []*Binding
	for _, context := range contexts {
		for i := range m {
			if m[i].Context != context {
				continue
			}
			// An earlier context may have taken the key for something else.
			if found, _ := m.Find(contexts, m[i].Keys[0]); found == &m[i] {
				live = append(live, found)
			}
		}
	}
	return live
}

// KeysFor returns the keys that do an action in a context.
func (m Map) KeysFor(context Context, action Action) []Key {
	for i := range m {
		if m[i].Context == context && m[i].Action == action {
			return m[i].Keys
		}
	}
	return nil
}

// Label returns the keys for an action, to be named in a sentence.
func (m Map) Label(action Action) string {
	for i := range m {
		if m[i].Action == action {
			return m[i].Label()
		}
	}
	return string(action)
}
