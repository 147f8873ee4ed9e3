package ui

import (
	"slices"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/menu"
)

// menus ties each menu to the parts of a session that it shows and calls.
var menus = map[keys.Action]func(*Session) *menu.Menu{
	keys.Help:        helpMenu,
	keys.Presets:     presetsMenu,
	keys.Lessons:     lessonsMenu,
	keys.More:        moreMenu,
	keys.Settings:    func(s *Session) *menu.Menu { return menu.Settings(tuner(s)) },
	keys.CommandLine: func(s *Session) *menu.Menu { return menu.CommandLine(s.Run) },
}

// helpMenu lists the keys that work where the user is. It leaves out those that work in
// any program, such as Ctrl-C, except for suspending where that is allowed.
func helpMenu(s *Session) *menu.Menu {
	maySuspend := s.role.whyNoSuspend() == ""
	leftOut := func(binding *keys.Binding) bool {
		return binding.Context == keys.Always && (binding.Action != keys.Suspend || !maySuspend)
	}
	return menu.Help(slices.DeleteFunc(s.keymap.Live(s.contexts()), leftOut))
}

func presetsMenu(s *Session) *menu.Menu {
	return menu.Presets(s.control.Library().Presets, s.control.Preset(), s.control.ChoosePreset)
}

func lessonsMenu(s *Session) *menu.Menu {
	var current *content.Lesson
	if page := s.guide.Page(); page != nil {
		current = s.latestEdition(page.Lesson)
	}
	return menu.Lessons(s.control.Library().Lessons, current, menu.Starters{
		Lesson: func(lesson *content.Lesson) {
			s.closeOverlays()
			s.guide.OpenPage(lesson, 0)
		},
		Mystery: func() {
			s.closeOverlays()
			s.guide.StartMystery()
		},
		BlindTest: func() {
			s.closeOverlays()
			s.guide.StartBlindTest()
		},
	})
}

func tuner(s *Session) menu.Tuner {
	typeValue := func(setting *setup.Setting) { s.prompt.Open(string(setting.Name) + "=") }
	climb := func(setting *setup.Setting, direction int) {
		if hasLadder := s.control.Climb(setting, direction); !hasLadder {
			typeValue(setting)
		}
	}
	return menu.Tuner{ValueText: s.control.ValueText, Climb: climb, Type: typeValue, Remove: s.control.RemoveValue}
}

func moreMenu(s *Session) *menu.Menu {
	files := menu.FileActions{
		SaveScreen:     func(extension string) { saveScreen(s, extension) },
		StartRecording: func() { s.control.StartRecording(s.errands.files) },
		StopRecording:  s.control.StopRecording,
	}
	return menu.More(tuner(s), func() (items []menu.Item) {
		if s.run.isFootage() && s.errands.files != nil {
			return menu.SaveItems(files)
		}
		if !s.role.stage().canChange() {
			return nil
		}
		if s.errands.files != nil {
			items = menu.FileItems(files, s.control.Recording())
		}
		return append(items, menu.SceneItems(s.control.Library().Scenes, s.control.ChooseScene)...)
	})
}

func saveScreen(s *Session, extension string) {
	var grid cells.Grid
	grid.Resize(s.shown.width, s.shown.height)
	s.Draw(&grid, s.shown.link)
	s.errands.save(&grid, extension)
}
