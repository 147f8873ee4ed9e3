package roster

import (
	"regexp"
	"slices"
	"strings"

	"fixstep/internal/files/text"
)

// Platform is where a roster came from, as far as that changes how it is read or how marks go back.
type Platform int

// The platforms. Moodle's and Gradescope's files need nothing special.
const (
	AnyPlatform Platform = iota
	Canvas
	Blackboard
	Brightspace
)

// PlatformOf tells a platform by its headings.
func PlatformOf(headings []string) Platform {
	has := func(wanted string) bool {
		return slices.ContainsFunc(headings, func(heading string) bool { return text.Heading(heading) == wanted })
	}
	switch {
	case has("id") && has("section") && (has("student") || has("lastname")):
		return Canvas
	case has("orgdefinedid") || has("endoflineindicator"):
		return Brightspace
	case has("username") && has("lastname") && has("studentid"):
		return Blackboard
	}
	return AnyPlatform
}

// summaryLabels start the rows that a gradebook has above or below its students.
var summaryLabels = []string{"pointspossible", "points", "date", "classaverage", "average", "total"}

// canvasTestLogin is the login of the account behind Student View, whose name is in the site's language.
var canvasTestLogin = regexp.MustCompile(`^[0-9a-f]{40}$`)

// isNoStudent reports whether a row is one that a platform adds. first is its first cell.
func isNoStudent(platform Platform, first string, entry *Entry) bool {
	isKnownOnlyByName := entry.ID == "" && entry.Email == ""
	if isKnownOnlyByName && (platform == Canvas || slices.Contains(summaryLabels, text.Heading(first))) {
		return true
	}
	isMadeUp := func(login string) bool {
		return strings.HasSuffix(login, "_previewuser") || platform == Canvas && canvasTestLogin.MatchString(login)
	}
	isTestStudent := platform == Canvas && (entry.Name == "Student, Test" || entry.Name == "Test Student")
	return isTestStudent || slices.ContainsFunc(entry.logins, isMadeUp)
}
