package activity

import "fixstep/internal/term/host"

var storedPhase = map[phase]host.Phase{
	predicting:   host.Asking,
	showingVotes: host.ShowingVotes,
	measuring:    host.Running,
	revealed:     host.Revealed,
	settled:      host.Revealed,
}

// Place returns the open page and quick poll, and how far they have got.
func (g *Guide) Place() host.Place {
	var place host.Place
	if page, isPage := g.current.(*Page); isPage {
		place.Lesson = page.Lesson.Name
		place.Page = page.Index
		place.Phase = storedPhase[page.phase]
	}
	if g.poll != nil {
		place.Poll = g.poll.QuickPoll
	}
	return place
}

// GoOnTo takes a page that has just been opened to a later phase. Its run starts from the beginning.
func (p *Page) GoOnTo(c Controls, phase host.Phase) {
	if !p.Asking() {
		return
	}
	switch phase {
	case host.ShowingVotes:
		p.phase = showingVotes
	case host.Running:
		p.SkipQuestion(c)
	case host.Revealed:
		p.SkipQuestion(c)
		p.phase = revealed
	}
}
