package exercise

import "fixstep/internal/words"

// Language is one that has a kit.
type Language string

// The languages. C and C++ share a kit.
const (
	Python     Language = "python"
	JavaScript Language = "javascript"
	C          Language = "c"
	CPP        Language = "c++"
)

// Names is the languages as a user writes them.
var Names = []string{string(Python), string(JavaScript), string(C), string(CPP)}

var otherNames = map[string]Language{
	"py": Python, "python3": Python, "js": JavaScript, "node": JavaScript, "nodejs": JavaScript, "cpp": CPP,
}

// languageFiles says where a language's files are embedded, and what the student's copies are called.
type languageFiles struct {
	kit           string
	starterSource string
	starterName   string
}

var filesOf = map[Language]languageFiles{
	Python:     {"kits/python/fixstep.py", "kits/python/loop.py", "loop.py"},
	JavaScript: {"kits/javascript/fixstep.js", "kits/javascript/loop.js", "loop.js"},
	C:          {"kits/c/fixstep.h", "kits/c/loop.c", "loop.c"},
	CPP:        {"kits/c/fixstep.h", "kits/c/loop.c", "loop.cpp"},
}

// ParseLanguage reads a language's name, or a common short one such as "js".
func ParseLanguage(name string) (Language, error) {
	key := words.Key(name)
	if language, known := otherNames[key]; known {
		return language, nil
	}
	if _, known := filesOf[Language(key)]; known {
		return Language(key), nil
	}
	return "", words.Unknown("language", name, Names)
}
