package content

import (
	"math"
	"slices"
	"time"

	"fixstep/internal/files/toml"
	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
)

// Mystery makes a preset a fault to be diagnosed. The top of presets.toml says how to write one.
type Mystery struct {
	Family, Symptom, Fault string
	Cure                   Cure
	Figure                 meter.Figure // of the last lane; a cure takes it toward 0
	CuredBelow             float64      // 0 if the file does not say
	Duration               time.Duration
	AlsoTrue               []string // presets whose faults this run has too

	lanes          []int // indexes of the preset's lanes that it runs
	ownWrongFaults []string
	ownOtherCures  []Cure
}

// Cure is a change that a student may try.
type Cure struct {
	Remedy   string
	Settings setup.Values
}

func (c Cure) sameAs(other Cure) bool {
	return c.Remedy == other.Remedy || c.Settings.String() == other.Settings.String()
}

// Under returns the preset as a mystery runs it, with a cure's settings in every lane.
func (p *Preset) Under(cure setup.Values) Arrangement {
	notCured := func(v setup.Value) bool { return !cure.Has(v.Setting.Name) }
	arrangement := p.Arrangement
	arrangement.Settings = p.Settings.With(cure...)
	arrangement.Lanes = nil
	for _, index := range p.Mystery.lanes {
		arrangement.Lanes = append(arrangement.Lanes, p.Lanes[index].Where(notCured))
	}
	return arrangement
}

// relatives returns the others of the family. Two faults with one cure look too alike to be told apart fairly.
func (m *Mystery) relatives(presets []*Preset) []*Preset {
	return slices.DeleteFunc(slices.Clone(presets), func(p *Preset) bool {
		return p.Mystery == nil || p.Mystery.Family != m.Family || p.Mystery.Cure.sameAs(m.Cure)
	})
}

// WrongFaults returns every wrong diagnosis that may be offered.
func (m *Mystery) WrongFaults(presets []*Preset) []string {
	faults := slices.Clone(m.ownWrongFaults)
	for _, relative := range m.relatives(presets) {
		fault := relative.Mystery.Fault
		if !slices.Contains(m.AlsoTrue, relative.Name) && !slices.Contains(faults, fault) {
			faults = append(faults, fault)
		}
	}
	return faults
}

// OtherCures returns every cure that may be offered beside the usual one: the mystery's own, and its family's.
func (m *Mystery) OtherCures(presets []*Preset) (own, family []Cure) {
	own = slices.Clone(m.ownOtherCures)
	for _, relative := range m.relatives(presets) {
		cure := relative.Mystery.Cure
		if !slices.ContainsFunc(slices.Concat(own, family), cure.sameAs) {
			family = append(family, cure)
		}
	}
	return own, family
}

func readMystery(t toml.Table, laneCount int) *Mystery {
	t.Only("family", "symptom", "fault", "remedy", "cure", "figure", "lanes", "cured-below", "duration",
		"also-true", "wrong-faults", "other-cures")
	t.Require("a mystery", "family", "symptom", "fault")
	mystery := &Mystery{
		Family:         t.OneLine("family"),
		Symptom:        t.OneLine("symptom"),
		Fault:          t.OneLine("fault"),
		Cure:           readCure(t),
		Figure:         readFigure(t),
		CuredBelow:     t.Number("cured-below", 0),
		Duration:       readDuration(t),
		AlsoTrue:       t.Texts("also-true"),
		lanes:          readLaneIndexes(t, laneCount),
		ownWrongFaults: t.Texts("wrong-faults"),
	}
	for _, other := range t.Tables("other-cures") {
		other.Only("remedy", "cure")
		mystery.ownOtherCures = append(mystery.ownOtherCures, readCure(other))
	}
	return mystery
}

func readLaneIndexes(t toml.Table, laneCount int) (indexes []int) {
	numbers := []float64{1, 2}
	if t.Has("lanes") {
		numbers = t.Numbers("lanes")
	}
	for _, number := range numbers {
		if number < 1 || number > float64(laneCount) || number != math.Trunc(number) {
			t.Fail("lanes", "lanes: the preset has no lane %g", number)
		}
		indexes = append(indexes, int(number)-1)
	}
	return indexes
}

func readCure(t toml.Table) Cure {
	t.Require("a cure", "remedy", "cure")
	return Cure{Remedy: t.OneLine("remedy"), Settings: readValues(t.Child("cure"), nil, allowAny)}
}
