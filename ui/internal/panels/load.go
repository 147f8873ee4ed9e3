package panels

import (
	"fixstep/internal/cells"
	"fixstep/internal/sim/meter"
	"fixstep/ui/internal/view"
)

func loadRows(v *view.View) int { return 1 + v.MachineCount() }

// drawLoad shows what each modelled machine spends, and how many of its frames reach the eye.
func drawLoad(s view.Surface, area cells.Rect, v *view.View) {
	const ratesWidth = 26
	heading := s.Named(area.TakeTop(1), "simulated")
	gaugeWidth := max((heading.W-ratesWidth)/2, 8)
	s.Text(heading, "CPU", s.Theme.Quiet())
	s.Text(heading.Inset(gaugeWidth, 0), "GPU", s.Theme.Quiet())
	s.Text(heading.Inset(2*gaugeWidth, 0), "frames/s drawn   seen", s.Theme.Quiet())

	for _, lane := range v.Machines() {
		row := nameMachine(s, area.TakeTop(1), lane, v)
		for _, figure := range []meter.Figure{meter.CPU, meter.GPU} {
			percent := lane.Figures[figure]
			bar := s.Text(row, view.Padded(percent, 3, 0)+"% ", s.Theme.Plain())
			bar.W = gaugeWidth - len("100%   ")
			s.Bar(bar, percent/100, v.Ink(lane, s.Theme))
			row = row.Inset(gaugeWidth, 0)
		}
		drawn := view.Padded(lane.Figures[meter.FPS], len("frames/s drawn"), 0)
		seen := view.Padded(lane.Figures[meter.SeenFPS], len("   seen"), 0)
		s.Text(row, drawn+seen, s.Theme.Plain())
	}
}
