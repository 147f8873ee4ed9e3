package cells

import "testing"

func TestAFaintRimPixelStaysFaint(t *testing.T) {
	canvas := Canvas{paper: 0x101010}
	if got := canvas.carry(0x101410, 0x808080, 0x606060); got != 0x102010 {
		t.Errorf("it became %06x", got)
	}
	if got := canvas.carry(canvas.paper, 0x808080, 0x808080); got != canvas.paper {
		t.Errorf("bare paper became %06x", got)
	}
}

func TestARimOnTheLastRowIsBalancedAlongIt(t *testing.T) {
	var canvas Canvas
	canvas.Reset(Rect{W: 2, H: 1}, 0, Palette256)
	brush := Brush{Ink: 0x00ff00, Opacity: 1, Exact: true}
	canvas.Pixel(0, 1, 0.45, brush) // 115, between the palette's 95 and 135
	canvas.Pixel(1, 1, 0.45, brush)
	canvas.balanceEdges()
	if sum := canvas.pixels[2] + canvas.pixels[3]; sum != 230<<8 {
		t.Errorf("the pixels are %06x", canvas.pixels)
	}
}
