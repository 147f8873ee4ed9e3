package setup

// The reference picture is what one lane gets of an 80x24 screen, where a row is two pixels.
const (
	referenceWidth  = 80
	referenceHeight = 38
)

// PixelsPerMetre returns the scale at which the scene fills the reference picture.
// A trace has no screen, so it counts pixels at this scale.
func (s *Scene) PixelsPerMetre() float64 {
	view := s.View.Size()
	return min(referenceWidth/view.X, referenceHeight/view.Y)
}
