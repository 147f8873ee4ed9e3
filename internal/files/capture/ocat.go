package capture

// ocatOrFrameView recognises two tools that add columns of their own to those of PresentMon 1.
func ocatOrFrameView(h header, _ []line) format {
	column := h.column("msbetweenpresents")
	switch {
	case column == noColumn:
		return nil
	case h.hasAny("motherboard"):
		return &ocat{presents: newPresents(h, "OCAT", column), firstSystemColumn: h.column("motherboard")}
	case h.hasAny("resolution") && h.hasAny("gpu"):
		return newPresents(h, "FrameView", column)
	}
	return nil
}

// ocat describes the computer at the end of its first row, and does not quote the commas in that.
type ocat struct {
	*presents
	firstSystemColumn int
	pastFirstRow      bool
}

func (o *ocat) readLine(l line, found *findings) error {
	o.ragged = !o.pastFirstRow
	o.pastFirstRow = true
	o.row = appendFields(o.row[:0], l.text, o.separator)
	if isNumber(o.field(o.firstSystemColumn)) {
		return mistakeAt(l.number, "the row has a number under Motherboard; %s", useSemicolons)
	}
	// The other rows stop before those columns, so a last one is not cut short for lacking them.
	l.complete = l.complete || len(o.row) >= o.firstSystemColumn
	return o.presents.readLine(l, found)
}
