package lanes

import (
	"math"

	"fixstep/internal/cells"
	"fixstep/ui/internal/view"
	"fixstep/world"
)

// The trail is an even line where frames move evenly. Where they stand still it
// has a knot, and where one lurches it has a gap and a tick across it. So what
// is uneven looks uneven, even when frames are only a pixel apart.

// These are in pixels.
const (
	// dotSpacing is how far apart frames must be for each to get a dot. Closer
	// dots would blur together, or beat against the pixels and look uneven.
	dotSpacing = 4.5
	// markSpacing keeps marks apart, or many of them would make an even line again.
	markSpacing = 3.0
)

// paintTrail does not fade, since each shade of a fade is cells to send again.
func (p *painter) paintTrail() {
	var buffer [160]stop // enough for most trails, with no allocation
	stops := trailOf(p.lane, p.scene, p.box.Scale, buffer[:0])
	if p.scene.Craft != nil {
		stops = clearOfTheFlame(stops, p.scene.Bodies[p.scene.Watch].Reach())
	}
	// In 256 colours a soft edge turns grey here and there, and a sloping line would look broken.
	p.canvas.Hard = p.surface.Mode == cells.Palette256
	p.paintTrailLine(stops)
	p.canvas.Hard = false
	p.paintTrailMarks(stops)
}

// clearOfTheFlame leaves out the stops next to the craft.
func clearOfTheFlame(stops []stop, reach float64) []stop {
	craft := stops[len(stops)-1].at
	for len(stops) > 0 && stops[len(stops)-1].at.Sub(craft).Length() < 2.5*reach {
		stops = stops[:len(stops)-1]
	}
	return stops
}

// trailWeight grows the trail with the body, on a large screen. It is half the line's width.
func (p *painter) trailWeight() float64 {
	reach := min(p.scene.Bodies[p.scene.Watch].Reach(), p.scene.View.Size().X/10) // a huge body needs no huge trail
	return max(math.Round(reach*p.box.Scale/3.5), 1) / 2
}

// trailInk is fainter than the body, as far as the terminal's colours allow.
func (p *painter) trailInk() cells.RGB {
	switch p.surface.Mode {
	case cells.TrueColor:
		return p.theme.Panel.Mix(p.ink, 0.55)
	case cells.Palette256: // any fainter, and the nearest colour is a grey
		return p.theme.Panel.Mix(p.ink, 0.7)
	}
	return p.ink
}

// paintTrailLine joins the stops, a straight run at a time: many short lines would be lumpy where they meet.
func (p *painter) paintTrailLine(stops []stop) {
	brush := view.Solid(p.trailInk())
	for start := 0; start < len(stops)-1; {
		end := start + 1
		if stops[end].lurch {
			start = end
			continue
		}
		for end+1 < len(stops) && !stops[end+1].lurch && p.isStraight(stops[start:end+2]) {
			end++
		}
		p.paintStroke(stops[start].at, stops[end].at, brush)
		start = end
	}
}

// isStraight reports whether a run's middle and last bend lie on the line between its ends.
func (p *painter) isStraight(run []stop) bool {
	const tolerance = 0.1 // pixels
	line := world.Wall{From: run[0].at, To: run[len(run)-1].at}
	isOnLine := func(at world.Vec) bool {
		isLevel := at.Y == line.From.Y && at.Y == line.To.Y
		if isLevel && line.From.X <= at.X && at.X <= line.To.X { // the usual case, which needs no square root
			return true
		}
		return line.Distance(at)*p.box.Scale < tolerance
	}
	return isOnLine(run[len(run)/2].at) && isOnLine(run[len(run)-2].at)
}

// paintStroke paints a piece of the trail, on both sides of a wrapping edge.
func (p *painter) paintStroke(from, to world.Vec, brush cells.Brush) {
	weight := p.trailWeight()
	a, b := p.pixel(from), p.pixel(to)
	if a.Y == b.Y {
		a.Y = onWholeRows(a.Y, weight)
		b.Y = a.Y
	}
	if !p.scene.Wrap {
		p.canvas.Line(a, b, weight, brush)
		return
	}
	width := p.scene.View.Size().X * p.box.Scale
	firstLap := math.Floor(min(a.X, b.X) / width)
	for _, lap := range [...]float64{firstLap, firstLap + 1} {
		p.canvas.Line(cells.Point{X: a.X - lap*width, Y: a.Y}, cells.Point{X: b.X - lap*width, Y: b.Y}, weight, brush)
	}
}

// onWholeRows moves a level line so that it fills its rows of pixels, and is crisp.
func onWholeRows(y, weight float64) float64 { return math.Round(y-weight+1e-6) + weight }

func (p *painter) paintTrailMarks(stops []stop) {
	weight := p.trailWeight()
	lastSlot := int64(math.MinInt64)
	for i := range len(stops) - 1 { // the last stop is left out, since the body covers it
		here, heading := &stops[i], stops[i+1].at.Sub(stops[i].at)
		room := heading.Length() * p.box.Scale
		opensAGap := stops[i+1].lurch && room >= markSpacing
		if i > 0 {
			room = min(room, here.at.Sub(stops[i-1].at).Length()*p.box.Scale)
		}
		if !here.isUneven() && !opensAGap {
			if room >= dotSpacing {
				p.paintKnot(here.at, heading, weight) // no wider than the line, which stays even
			}
			continue
		}
		// Slots are fixed in the world, so that the marks that are left out stay the same from frame to frame.
		slot := int64(math.Floor((here.at.X + here.at.Y) * p.box.Scale / (markSpacing * 2 * weight)))
		if slot == lastSlot && room < markSpacing {
			continue
		}
		lastSlot = slot
		switch radius := knotRadius(here.frames, weight, room); {
		case radius > 0:
			p.paintKnot(here.at, heading, radius)
		case heading.Y == 0 && p.scene.Gravity.Y == 0:
			p.paintTick(here.at)
		default: // ticks on a bend would point every way
			p.paintKnot(here.at, heading, 1.8*weight)
		}
	}
}

// knotRadius grows with the frames that stood on one spot. It is 0 for a single
// frame, and where the next stop is so near that a knot would not stand out.
func knotRadius(frames int, weight, room float64) float64 {
	wanted := weight * min(1+1.2*math.Sqrt(float64(frames)), 4)
	radius := min(wanted, room/2-1)
	if frames == 1 || radius < 2.4*weight {
		return 0
	}
	return radius
}

// markPlaces returns where a mark shows. On a level trail, it is centred on the line's own rows.
func (p *painter) markPlaces(at, heading world.Vec) (places [2]cells.Point, count int) {
	places, count = p.places(at)
	for i := range places[:count] {
		if heading.Y == 0 {
			places[i].Y = onWholeRows(p.pixel(at).Y, p.trailWeight())
		}
	}
	return places, count
}

func (p *painter) paintKnot(at, heading world.Vec, radius float64) {
	places, count := p.markPlaces(at, heading)
	for _, place := range places[:count] {
		p.canvas.Disc(place, radius, view.Solid(p.ink))
	}
}

// paintTick paints a short upright line across a level trail.
func (p *painter) paintTick(at world.Vec) {
	weight := p.trailWeight()
	places, count := p.markPlaces(at, world.Vec{X: 1})
	for _, place := range places[:count] {
		x := onWholeRows(place.X, weight)
		top, bottom := cells.Point{X: x, Y: place.Y - 3*weight}, cells.Point{X: x, Y: place.Y + 3*weight}
		p.canvas.Line(top, bottom, weight, view.Solid(p.ink))
	}
}
