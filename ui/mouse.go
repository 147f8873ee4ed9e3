package ui

import "fixstep/internal/term/keys"

func (s *Session) handleMouse(event keys.Event) {
	if item, found := s.clickedItem(event); found {
		s.clickMenu(item)
		return
	}
	outOfReach := !s.role.stage().canChange() || s.menuCoversPicture()
	if outOfReach && event.Mouse != keys.Release { // a body that was held must still be let go
		return
	}
	s.control.Mouse(event, s.shown.boxes)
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
