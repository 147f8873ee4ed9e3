package control

import "time"

// Notice is a message that covers the sentence, until a key or its time ends it.
type Notice struct {
	Text    string
	Warning bool

	left time.Duration
}

// Notice returns the message on screen. Its text is empty if there is none.
func (c *Controller) Notice() Notice { return c.notice }

// Say shows a message for about as long as it takes to read.
func (c *Controller) Say(text string) { c.setNotice(Notice{Text: text, left: readingTime(text)}) }

// Warn shows a message in the colour of alarm, for twice as long.
func (c *Controller) Warn(text string) {
	c.setNotice(Notice{Text: text, Warning: true, left: 2 * readingTime(text)})
}

// ClearNotice ends the message.
func (c *Controller) ClearNotice() { c.setNotice(Notice{}) }

func readingTime(text string) time.Duration {
	const perLetter = 30 * time.Millisecond
	return 2*time.Second + time.Duration(len(text))*perLetter
}

func (c *Controller) setNotice(notice Notice) {
	c.notice = notice
	c.noticeVersion++
}

func (c *Controller) ageNotice(elapsed time.Duration) {
	if c.notice.Text == "" {
		return
	}
	c.notice.left -= elapsed
	if c.notice.left <= 0 {
		c.ClearNotice()
	}
}
