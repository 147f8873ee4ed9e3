package menu

import (
	"image"
	"image/color"
	"net/url"

	"github.com/boombuler/barcode/qr"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/view"
)

// The light margin around a QR code, in modules. The standard asks for the wider, and readers do with the narrower.
const widestMargin, narrowestMargin = 4, 2

// qrSymbol is a QR code, with one pixel for each module.
type qrSymbol struct{ image.Image }

// qrSymbolsFor returns the codes that lead to a class's page, the most helpful first.
// A class code goes after #, since a browser sends that part of an address to nobody.
func qrSymbolsFor(invitation host.Invitation) []qrSymbol {
	addresses := []string{invitation.Page}
	if invitation.Code != "" {
		addresses = []string{invitation.Page + "#" + url.PathEscape(invitation.Code), invitation.Page}
	}
	var symbols []qrSymbol
	for _, address := range addresses {
		if encoded, err := qr.Encode(address, qr.L, qr.Unicode); err == nil { // it fails for a very long one
			symbols = append(symbols, qrSymbol{encoded})
		}
	}
	return symbols
}

// drawQR draws the first symbol that fits, as large as it can be, at the right of an area. It returns its width.
func drawQR(s view.Surface, area cells.Rect, symbols []qrSymbol) (width int) {
	if !s.ShowsBlackAndWhite() {
		return 0
	}
	room := min(area.W, 2*area.H) // in pixels, of which a cell has two
	for _, symbol := range symbols {
		modules := symbol.Bounds().Dx()
		scale := room / (modules + 2*narrowestMargin)
		if scale == 0 {
			continue
		}
		scale = evenUnlessOne(scale)
		margin := evenUnlessOne(min((room-scale*modules)/2, scale*widestMargin))
		width = scale*modules + 2*margin
		symbol.draw(s, area.Inset(area.W-width, 0), scale, margin)
		return width
	}
	return 0
}

// evenUnlessOne lets a large code fill whole cells. Some terminals leave a fine line under a half block,
// which a reader overlooks only while the modules are small.
func evenUnlessOne(pixels int) int { return max(pixels-pixels%2, 1) }

// draw fills a square as wide as an area. margin is in pixels.
func (q qrSymbol) draw(s view.Surface, area cells.Rect, scale, margin int) {
	isDark := func(x, y int) bool {
		pixel := image.Pt(x-margin, y-margin)
		module := pixel.Div(scale)
		return pixel.X >= 0 && pixel.Y >= 0 && module.In(q.Bounds()) && q.At(module.X, module.Y) == color.Black
	}
	for row := range (area.W + 1) / 2 {
		for x := range area.W {
			s.PutBlackAndWhite(area.X+x, area.Y+row, isDark(x, 2*row), isDark(x, 2*row+1))
		}
	}
}
