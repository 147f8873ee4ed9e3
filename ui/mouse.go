package ui

import "fixstep/internal/term/keys"

func (s *Session) handleMouse(event keys.Event) {
	if clicked := s.pointing.take(event, s.choiceUnder(event), s.shown.link.Delay); clicked > 0 {
		s.choose(clicked)
		return
	}
	if item, found := s.clickedItem(event); found {
		s.clickMenu(item)
		return
	}
	outOfReach := !s.role.stage().canChange() || s.menuCoversPicture() || s.ignoresFingers()
	if outOfReach && event.Mouse != keys.Release { // a body that was held must still be let go
		return
	}
	s.control.Mouse(event, s.shown.boxes)
}

// ignoresFingers holds on a phone while a page runs to its verdict. A finger that strayed onto a body would spoil that.
func (s *Session) ignoresFingers() bool {
	page := s.guide.Page()
	return s.shown.link.PictureOnly && page != nil && page.AwaitsItsRun() && !s.control.Changed()
}

func (s *Session) clickMenu(item int) {
	s.control.ClearNotice()
	chooses := s.menu.Click(item)
	if chooses {
		s.useMenu(keys.Choose, 1)
	}
}

// clickedItem returns the item of the menu that the user saw where they clicked.
func (s *Session) clickedItem(event keys.Event) (item int, found bool) {
	isInUse := s.menu != nil && s.menu == s.shown.menu && !s.prompt.IsOpen()
	if event.Mouse != keys.Press || !isInUse || s.shown.message.Contains(event.X, event.Y) {
		return 0, false
	}
	return s.shown.menuLayout.ItemAt(event.X, event.Y)
}
