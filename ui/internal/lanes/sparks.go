package lanes

import (
	"slices"

	"fixstep/internal/sim/lab"
	"fixstep/ui/internal/view"
	"fixstep/world"
)

// Sparks are counted in integers, since there may be 200,000 in every frame.
// Places and weights are both in 256ths.
const (
	fractionBits = 8
	whole        = 1 << fractionBits
	sparkBits    = 16 // a lab.Spark is in 65536ths of the view
)

// densityMap is the weight of the sparks in each pixel of the view, and of a border around it.
type densityMap struct {
	weights       []uint32
	columns, rows int
	across, down  uint64 // the view's size, in 256ths of a pixel
}

// paintSparks counts the particles in each pixel, and shows the count as brightness.
func (p *painter) paintSparks(sparks []lab.Spark) {
	if len(sparks) == 0 {
		return
	}
	size := p.scene.View.Size().Scale(p.box.Scale)
	density := p.emptyDensityMap(size)
	count, pixels := float64(len(sparks)), size.X*size.Y
	if count > 2*pixels {
		density.addToOnePixel(sparks)
	} else {
		density.addToFourPixels(sparks)
	}

	halfBright := uint64(uint32(max(3*whole*count/pixels, whole/2))) // three times the mean weight
	corner := p.pixel(world.Vec{X: p.scene.View.Min.X, Y: p.scene.View.Max.Y})
	left, top := nearbyPixel(corner.X)-1, nearbyPixel(corner.Y)-1
	brush := view.Solid(p.ink.Mix(p.theme.Ink, 0.35))
	for y := range density.rows {
		for x, weight := range density.weights[y*density.columns : (y+1)*density.columns] {
			if weight > 0 {
				p.canvas.Pixel(left+x, top+y, brightness(uint64(weight), halfBright), brush)
			}
		}
	}
}

// nearbyPixel keeps a place that a camera has left far behind from overflowing.
func nearbyPixel(place float64) int { return int(min(max(place, -1e6), 1e6)) }

// brightness rises with weight and levels off. It comes in few levels, which are cheaper to send.
func brightness(weight, halfBright uint64) float64 {
	const levels = 8
	total := weight + halfBright
	level := (weight*(levels+1) + total/2) / total
	return float64(level) / levels
}

func (p *painter) emptyDensityMap(size world.Vec) densityMap {
	const border = 3 // a pixel on each side, and one for a part of a pixel
	d := densityMap{across: uint64(size.X * whole), down: uint64(size.Y * whole)}
	d.columns = int(d.across>>fractionBits) + border
	d.rows = int(d.down>>fractionBits) + border
	buffers, length := p.surface.Buffers, d.columns*d.rows
	buffers.Density = slices.Grow(buffers.Density[:0], length)[:length]
	clear(buffers.Density)
	d.weights = buffers.Density
	return d
}

// addToOnePixel suits a crowd, in which the counts carry the motion within a pixel.
func (d densityMap) addToOnePixel(sparks []lab.Spark) {
	// Copies stay in registers, which the fields of a struct this large do not.
	inView, columns := d.weights[d.columns+1:], d.columns
	across, down := d.across, d.down
	for _, spark := range sparks {
		x := int(uint64(spark.X) * across >> (sparkBits + fractionBits))
		y := int(uint64(spark.Y) * down >> (sparkBits + fractionBits))
		inView[y*columns+x] += whole
	}
}

// addToFourPixels shares each spark among the pixels around it, so that a lone one moves smoothly.
func (d densityMap) addToFourPixels(sparks []lab.Spark) {
	for _, spark := range sparks {
		x := uint32(uint64(spark.X)*d.across>>sparkBits) + whole/2
		y := uint32(uint64(spark.Y)*d.down>>sparkBits) + whole/2
		right, below := x%whole, y%whole
		left, above := whole-right, whole-below
		i := int(y/whole)*d.columns + int(x/whole)
		d.weights[i] += left * above / whole
		d.weights[i+1] += right * above / whole
		d.weights[i+d.columns] += left * below / whole
		d.weights[i+d.columns+1] += right * below / whole
	}
}
