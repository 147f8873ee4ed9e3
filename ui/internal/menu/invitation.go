package menu

import (
	"strings"
	"sync"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/view"
)

// Invitation says how to join, large enough for the back of a room.
func Invitation(class host.Class) *Menu {
	symbols := sync.OnceValue(func() []qrSymbol { return qrSymbolsFor(class.Invitation()) })
	page := func(s view.Surface, area cells.Rect, _ int) (farthest int) {
		invitation := class.Invitation()
		if invitation.Page == "" {
			drawOneWayIn(s, area, invitation)
		} else {
			drawTwoWaysIn(s, area, invitation, symbols())
		}
		return 0
	}
	return &Menu{Title: "Join this class", page: page}
}

func drawOneWayIn(s view.Surface, area cells.Rect, invitation host.Invitation) {
	s.Paragraph(area.TakeBottom(2), invitation.Advice, s.Theme.Alarmed())
	s.Paragraph(area.TakeBottom(1), "Host key: "+invitation.Fingerprint, s.Theme.Plain())

	commandArea := area.TakeTop(area.H * 3 / 5)
	caption := "Type, with your own name:  "
	if invitation.Code == "" { // a personal code says who it is
		caption = "Type:  "
	}
	drawCaptioned(s, commandArea.TakeTop(1), caption, invitation.Command)
	drawBanner(s, commandArea, strings.SplitAfterN(invitation.Command, "@", 2), s.Theme.Ink)

	drawPassword(s, area, invitation.Code)
}

func drawPassword(s view.Surface, area cells.Rect, classCode string) {
	if classCode == "" {
		drawCaptioned(s, area.TakeTop(1), "The password is ", "the personal code that your teacher gave you")
		drawBanner(s, area, []string{"your own code"}, s.Theme.Accent)
		return
	}
	drawCaptioned(s, area.TakeTop(1), "The password is the class code:  ", classCode)
	drawBanner(s, area, []string{classCode}, s.Theme.Accent)
}

func drawCaptioned(s view.Surface, row cells.Rect, caption, text string) {
	rest := s.Text(row, caption, s.Theme.Quiet())
	s.Text(rest, text, s.Theme.Strong())
}

// drawTwoWaysIn puts the QR code at the right, and the words beside it.
func drawTwoWaysIn(s view.Surface, area cells.Rect, invitation host.Invitation, symbols []qrSymbol) {
	const leastForWords, gap = 36, 1
	drawAtBottom(s, &area, "Host key: "+invitation.Fingerprint, s.Theme.Quiet())
	qrWidth := drawQR(s, area.Inset(max(leastForWords+gap, area.W*2/5), 0), symbols)
	area = area.Inset(0, qrWidth+gap)

	browserCaption := "Or open this in a browser:"
	if qrWidth > 0 {
		browserCaption = "Or scan the code, or open:"
	}
	passwordCaption, password := "The password is the class code:", invitation.Code
	commandCaption := "In a terminal, with your own name:"
	if password == "" {
		commandCaption = "In a terminal, type:"
		passwordCaption, password = "When asked for a password, give:", "your own code"
	}
	drawAtBottom(s, &area, invitation.Advice, s.Theme.Alarmed())

	commandLines := strings.SplitAfterN(invitation.Command, "@", 2)
	address := strings.TrimPrefix(invitation.Page, "http://")
	drawInvitationParts(s, area, []invitationPart{
		{commandCaption, invitation.Command, commandLines, s.Theme.Ink},
		{browserCaption, invitation.Page, []string{address}, s.Theme.Ink},
		{passwordCaption, password, []string{password}, s.Theme.Accent},
	})
}

func drawAtBottom(s view.Surface, area *cells.Rect, text string, style cells.Style) {
	s.Paragraph(area.TakeBottom(len(cells.Wrap(text, area.W))), text, style)
}

// invitationPart is something to copy from the projector: under a caption, and again in large letters if they fit.
type invitationPart struct {
	caption, text string
	banner        []string
	ink           cells.RGB
}

func (p *invitationPart) textRows(width int) int {
	return len(cells.Wrap(p.caption, width)) + len(cells.Wrap(p.text, width))
}

// bannerRows returns the rows that the banner fills, if each of its lines may have so many.
func (p *invitationPart) bannerRows(width, rowsPerLine int) int {
	_, dotsWide, known := bannerDots(p.banner)
	if !known {
		return 0
	}
	dotSize := min(2*rowsPerLine/lineHeight, width/max(dotsWide, 1))
	return dotSize * lineHeight * len(p.banner) / 2
}

// drawInvitationParts gives the spare rows to the banners that are narrow enough, and spreads out what is left.
func drawInvitationParts(s view.Surface, area cells.Rect, parts []invitationPart) {
	spareRows, bannerLines := area.H, 0
	for _, part := range parts {
		spareRows -= part.textRows(area.W)
		if part.bannerRows(area.W, area.H) > 0 {
			bannerLines += len(part.banner)
		}
	}
	rowsPerLine := max(spareRows-len(parts), 0) / max(bannerLines, 1)
	for _, part := range parts {
		spareRows -= part.bannerRows(area.W, rowsPerLine)
	}
	gap := max(spareRows, 0) / (len(parts) + 1)

	for _, part := range parts {
		area.TakeTop(gap)
		s.Paragraph(area.TakeTop(len(cells.Wrap(part.caption, area.W))), part.caption, s.Theme.Quiet())
		s.Paragraph(area.TakeTop(len(cells.Wrap(part.text, area.W))), part.text, s.Theme.Strong())
		drawBanner(s, area.TakeTop(part.bannerRows(area.W, rowsPerLine)), part.banner, part.ink)
	}
}
