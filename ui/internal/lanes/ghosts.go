package lanes

import (
	"math"

	"fixstep/internal/cells"
	"fixstep/world"
)

// The ghosts are the two poses that are blended. The one that alpha favours is
// the stronger, but neither fades so far that it could be missed.
const faintestGhost = 0.4

func (p *painter) paintGhosts() {
	weights := [2]float64{1 - p.frame.Alpha, p.frame.Alpha}
	for body, poses := range p.frame.Picture.Ghosts {
		for i, pose := range poses {
			opacity := faintestGhost + (0.8-faintestGhost)*weights[i]
			p.paintBody(body, pose, cells.Brush{Ink: p.theme.Faint, Opacity: opacity})
		}
	}
}

// labelGhosts names the watched body's two poses, each on its side away from the other.
func (p *painter) labelGhosts() {
	ghosts := p.frame.Picture.Ghosts
	if len(ghosts) == 0 {
		return
	}
	previous, current := p.tipOf(ghosts[p.scene.Watch][0]), p.tipOf(ghosts[p.scene.Watch][1])
	previousAt := p.labelPlace("previous", previous)
	currentAt := p.labelPlace("current", current)
	if previousAt.Y == currentAt.Y && math.Abs(float64(previousAt.X-currentAt.X)) <= float64(len("previous")) {
		previousAt.Y = p.otherRow(currentAt.Y, previous.Y < current.Y)
	}
	style := p.theme.OnPanel(p.theme.Plain())
	p.surface.Text(previousAt, "previous", style)
	p.surface.Text(currentAt, "current", style)
}

// tipOf returns a pixel just outside the watched body: past a polygon's farthest corner, or under a ball.
func (p *painter) tipOf(pose world.Pose) cells.Point {
	const clearance = 1.5 // pixels
	body := &p.scene.Bodies[p.scene.Watch]
	way := world.Vec{Y: -body.Radius}
	for _, vertex := range body.Vertices {
		if vertex.Length() > way.Length() {
			way = vertex.Rotate(pose.Angle)
		}
	}
	way = way.Scale(1 + clearance/(way.Length()*p.box.Scale))
	places, _ := p.places(pose.Position.Add(way))
	return places[0]
}

// labelPlace centres a word on a pixel, as far as it stays inside the lane.
func (p *painter) labelPlace(word string, at cells.Point) cells.Rect {
	picture, lane := p.box.Picture, p.box.Title
	x := picture.X + nearbyPixel(at.X) - len(word)/2
	y := picture.Y + nearbyPixel(at.Y)/2
	return cells.Rect{
		X: min(max(x, lane.X), lane.X+lane.W-len(word)),
		Y: min(max(y, picture.Y), picture.Y+picture.H-1),
		W: len(word),
		H: 1,
	}
}

// otherRow returns the row above or below one, or the other if that is outside the picture.
func (p *painter) otherRow(row int, above bool) int {
	picture := p.box.Picture
	if row == picture.Y+picture.H-1 || above && row > picture.Y {
		return row - 1
	}
	return row + 1
}
