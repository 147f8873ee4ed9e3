package content

import "fixstep/internal/sim/setup"

// ParseScene reads the text of a scene file. open loads any capture that it names.
func ParseScene(file, text string, open setup.OpenCapture) (*setup.Scene, error) {
	root, err := parseDocument(file, text)
	if err != nil {
		return nil, err
	}
	return readScene(root, open)
}
