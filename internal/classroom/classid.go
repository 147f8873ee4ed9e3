package classroom

import "time"

// newClassID is the time at which a class first starts, and some letters in case two start in one second.
func newClassID() string { return time.Now().Format(time.RFC3339) + " " + NewCode(1) }
