package lanes

import (
	"fixstep/internal/term/host"
	"fixstep/ui/internal/view"
)

// Text returns the lanes' titles as words. Like the titles, it needs the scale for an error in pixels.
func Text(v *view.View, pixelsPerMetre float64) []host.Figures {
	var titles []host.Figures
	figures := figuresFor(v, pixelsPerMetre)
	if len(figures) == 0 {
		return nil
	}
	for i := range v.Lanes {
		lane := &v.Lanes[i]
		title := host.Figures{Name: v.Label(lane)}
		for _, figure := range figures {
			title.Readings = append(title.Readings, readingOf(figure, lane, v.Scene, pixelsPerMetre).String())
		}
		titles = append(titles, title)
	}
	return titles
}
