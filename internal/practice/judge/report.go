package judge

// OutputPrefix marks the program's own lines among the details.
const OutputPrefix = "| "

// Details returns what there is to say beyond the outcome, a line each: evidence, hint, and the program's output.
func (r Result) Details() (lines []string) {
	if r.Evidence != "" {
		lines = append(lines, r.Evidence)
	}
	if r.Mistake != "" {
		lines = append(lines, "["+r.Mistake+"] "+r.Hint)
	}
	if len(r.Output) > 0 {
		lines = append(lines, "The program's last lines:")
	}
	for _, line := range r.Output {
		lines = append(lines, OutputPrefix+line)
	}
	return lines
}
