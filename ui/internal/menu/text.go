package menu

import (
	"strings"

	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// Text returns the menu's words, and the keys that work it.
func (m *Menu) Text(keymap keys.Map) *host.Menu {
	keysFor := func(action keys.Action) []keys.Key { return keymap.KeysFor(keys.InMenu, action) }
	text := &host.Menu{Title: m.Title, Selected: m.Selected, Keys: host.MenuKeys{
		First:  keysFor(keys.Scroll)[1],
		Next:   keysFor(keys.Move)[0],
		Choose: keysFor(keys.Choose)[0],
		More:   keysFor(keys.Adjust)[0],
		Less:   keysFor(keys.Adjust)[1],
		Close:  keysFor(keys.Close)[0],
	}}
	if m.passages != nil {
		text.Passages = m.passages()
	}
	if !m.IsPage() {
		for _, item := range m.items() {
			text.Items = append(text.Items, item.text())
		}
	}
	return text
}

func (item *Item) text() host.MenuItem {
	value := item.value
	if item.adjust != nil {
		value, _, _ = strings.Cut(value, "  ") // what is allowed follows, in a column of its own
	}
	return host.MenuItem{
		Group:   item.group,
		Label:   item.label,
		Value:   strings.TrimSpace(value),
		Detail:  item.detail,
		Adjusts: item.adjust != nil,
	}
}
