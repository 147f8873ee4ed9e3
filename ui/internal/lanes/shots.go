package lanes

import (
	"fixstep/internal/cells"
	"fixstep/world"
)

// lastShotDrop is how far below the present shot the one before is drawn, in radii of the bullet.
const lastShotDrop = 2.2

// paintShots stands in for the trail where a scene measures tunnelling. It has
// a dot where each step left the bullet, since the gaps between them are the cause.
// The shot before is shown too, a little lower, so that a whole one is always in sight.
func (p *painter) paintShots() {
	reach := p.scene.Bodies[p.scene.Watch].Reach()
	radius := max(0.6*reach*p.box.Scale, 0.7)
	shots := p.frame.Picture.Shots
	for _, place := range shots.Last {
		below := place.Add(world.Vec{Y: -lastShotDrop * reach})
		p.canvas.Disc(p.pixel(below), radius, cells.Brush{Ink: p.theme.Faint, Opacity: 0.8})
	}
	steps := shots.Present
	if p.frame.Shown < p.frame.Sim && len(steps) > 0 { // the picture has not got to the last step yet
		steps = steps[:len(steps)-1]
	}
	for _, place := range steps {
		p.canvas.Disc(p.pixel(place), radius, cells.Brush{Ink: p.ink, Opacity: 0.8})
	}
}

// labelShots names the row of the shot before, which could pass for a second bullet.
func (p *painter) labelShots() {
	const word = "last shot"
	last := p.frame.Picture.Shots.Last
	if len(last) == 0 || !p.frame.Settings.Trail {
		return
	}
	reach := p.scene.Bodies[p.scene.Watch].Reach()
	under := p.pixel(last[0].Add(world.Vec{Y: -(lastShotDrop + 1) * reach}))
	under.Y += 2
	if nearbyPixel(under.Y)/2 < p.box.Picture.H {
		p.surface.Text(p.labelPlace(word, under), word, p.theme.OnPanel(p.theme.Quiet()))
	}
}
