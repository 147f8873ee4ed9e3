package control

import "time"

// Notice is a message that covers the sentence, until a key or its time ends it.
type Notice struct {
	Text    string
	Warning bool

	left    time.Duration
	version uint64
}

// Say shows a message for about as long as it takes to read.
func (n *Notice) Say(text string) {
	const perLetter = 30 * time.Millisecond
	*n = Notice{Text: text, left: 2*time.Second + time.Duration(len(text))*perLetter, version: n.version + 1}
}

// Warn shows a message in the colour of alarm, for twice as long.
func (n *Notice) Warn(text string) {
	n.Say(text)
	n.Warning = true
	n.left *= 2
}

// Clear ends the message.
func (n *Notice) Clear() { *n = Notice{version: n.version + 1} }

func (n *Notice) age(elapsed time.Duration) {
	if n.Text == "" {
		return
	}
	n.left -= elapsed
	if n.left <= 0 {
		n.Clear()
	}
}
