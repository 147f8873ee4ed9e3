package words

import (
	"strconv"
	"testing"
)

func TestEitherMarkGivesTheSameNumber(t *testing.T) {
	for typed, want := range map[string]string{
		"59,94": "59.94", "59.94": "59.94", "-0,125": "-0.125", ",5": ".5", "60": "60",
		"1,234.5": "1234.5", "1.234,5": "1234.5", "-1.234.567,25": "-1234567.25",
	} {
		if got := WithPoint(typed); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}

func TestTwoNumbersNeverBecomeOne(t *testing.T) {
	for _, typed := range []string{"1,16.5", "16.5,1", "1,2,3", "0,123.4", "12,34.5", "1,234.5,6", "1.234,5.6"} {
		if number, err := strconv.ParseFloat(WithPoint(typed), 64); err == nil {
			t.Errorf("%q was read as %g", typed, number)
		}
	}
}

func TestOnlyGroupsOfThreeCanBeThousands(t *testing.T) {
	for typed, want := range map[string]string{
		"1,250": "1250", "-12,500": "-12500", "1,000,000": "1000000",
		"0,125": "", "1,25": "", "1,2500": "", "1234,567": "", "1250": "", "1,250.5": "",
		",250": "", "x,250": "", "1,2ms": "", "+1,250": "+1250",
	} {
		if got, possible := AsThousands(typed); got != want || possible != (want != "") {
			t.Errorf("%q gave %q, %v; want %q", typed, got, possible, want)
		}
	}
}
