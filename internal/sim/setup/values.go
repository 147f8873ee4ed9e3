package setup

import (
	"fmt"
	"slices"
	"strings"
)

// Value is a setting with a parsed value.
type Value struct {
	Setting *Setting
	Text    string   // the tidy spelling, which parses to the same value
	Capture *Capture // the file that Text names, if it names one
	apply   func(*Settings)
}

func (v Value) isAuto() bool { return v.apply == nil }

func (v Value) String() string { return string(v.Setting.Name) + "=" + v.Text }

// Values is one layer of settings, such as a scene's or the user's. Methods
// return a new layer, so layers may be shared freely.
type Values []Value

// With sets each value in turn. A value of "auto" removes the setting.
func (vs Values) With(values ...Value) Values {
	for _, value := range values {
		vs = vs.Without(value.Setting.Name)
		if !value.isAuto() {
			vs = append(vs, value)
		}
	}
	return vs
}

// Without removes a setting.
func (vs Values) Without(name Name) Values {
	return vs.Where(func(v Value) bool { return v.Setting.Name != name })
}

// InScope keeps the values of settings that have this scope.
func (vs Values) InScope(scope Scope) Values {
	return vs.Where(func(v Value) bool { return v.Setting.Scope == scope })
}

// OutsideScope keeps the values of settings that have another scope.
func (vs Values) OutsideScope(scope Scope) Values {
	return vs.Where(func(v Value) bool { return v.Setting.Scope != scope })
}

// Where keeps the values that pass a test.
func (vs Values) Where(keep func(Value) bool) Values {
	return slices.DeleteFunc(slices.Clone(vs), func(v Value) bool { return !keep(v) })
}

// Find returns the last value given for a setting.
func (vs Values) Find(name Name) (Value, bool) {
	for _, value := range slices.Backward(vs) {
		if value.Setting.Name == name {
			return value, true
		}
	}
	return Value{}, false
}

// Has reports whether a setting is given.
func (vs Values) Has(name Name) bool {
	_, found := vs.Find(name)
	return found
}

// Text returns a setting's value as the user would type it.
func (vs Values) Text(setting *Setting) string {
	if value, found := vs.Find(setting.Name); found {
		return value.Text
	}
	return setting.Default
}

// String returns the layer in the form of a --lane flag.
func (vs Values) String() string {
	items := make([]string, len(vs))
	for i, value := range vs {
		items[i] = string(value.Setting.Name) + "=" + strings.ReplaceAll(value.Text, ",", ",,")
	}
	return strings.Join(items, ",")
}

var defaults = func() Settings {
	var settings Settings
	for _, setting := range Table {
		value, err := setting.Parse(setting.Default, nil)
		if err != nil {
			panic(err)
		}
		if !value.isAuto() {
			value.apply(&settings)
		}
	}
	return settings
}()

// Settings works the values out over the defaults. Later values win.
func (vs Values) Settings() *Settings {
	settings := defaults
	for _, value := range vs {
		if !value.isAuto() {
			value.apply(&settings)
		}
	}
	if settings.Capture != nil { // a capture already holds the effects of these
		settings.StepCost = Cost{}
		settings.DrawCost = Cost{}
		settings.ParticleCost = Cost{}
		settings.Noise = 0
	}
	return &settings
}

// ParseLane reads "loop=variable,display=144". A comma inside a value is
// written twice.
func ParseLane(text string, open OpenCapture) (Values, error) {
	const innerComma = "\x00" // stands in for ",," while the text is split
	lane := Values{}
	for item := range strings.SplitSeq(strings.ReplaceAll(text, ",,", innerComma), ",") {
		item = strings.ReplaceAll(item, innerComma, ",")
		if strings.TrimSpace(item) == "" {
			continue
		}
		name, valueText, found := strings.Cut(item, "=")
		if !found {
			return nil, refusal(item, errValue, "name=value, with commas between (so write decimals with a point)")
		}
		value, err := ParseValue(name, valueText, open)
		if err == nil {
			err = value.CheckPerLane()
		}
		if err != nil {
			return nil, err
		}
		lane = lane.With(value)
	}
	return lane, nil
}

// CheckPerLane refuses a setting that one lane cannot have to itself.
func (v Value) CheckPerLane() error {
	if v.Setting.Scope >= WholeRun {
		return fmt.Errorf("%s is the same for all lanes; give it outside the lane", v.Setting.Name)
	}
	return nil
}
