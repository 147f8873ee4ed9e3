package ui

import (
	"fmt"
	"slices"

	"fixstep/internal/cells"
	"fixstep/internal/lab"
)

func (s *Session) settingItem(setting *lab.Setting) item {
	return item{
		group: setting.Group, label: string(setting.Name), value: s.valueText(setting), detail: setting.Meaning,
		choose: func() { s.openPrompt(string(setting.Name) + "=") },
		adjust: func(direction int) {
			if direction == 0 {
				s.do(lab.Change(lab.Must(setting.Name, "auto")))
			} else {
				s.climb(setting, direction)
			}
		},
	}
}

func (s *Session) openSettings() {
	s.menu = &menu{title: "Settings", adjusts: true, items: func() (items []item) {
		for _, setting := range lab.Table {
			row := s.settingItem(setting)
			row.value = fmt.Sprintf("%-14s  %s", row.value, setting.Allowed)
			items = append(items, row)
		}
		return items
	}}
}

func (s *Session) openPresets() {
	s.menu = &menu{title: "Presets", items: func() (items []item) {
		for i, preset := range s.config.Library.Presets {
			label := preset.Name
			if i < 9 {
				label = fmt.Sprintf("%d  %s", i+1, label)
			}
			items = append(items, item{group: preset.Group, label: label, value: preset.About, detail: preset.About, choose: func() { s.choosePreset(preset) }})
		}
		return items
	}}
	s.menu.selected = max(slices.Index(s.config.Library.Presets, s.preset), 0)
}

func (s *Session) openLessons() {
	s.menu = &menu{title: "Lessons", items: func() (items []item) {
		for i, l := range s.config.Library.Lessons {
			items = append(items, item{
				group: "In teaching order", label: fmt.Sprintf("%2d  %s", i+1, l.Title), value: fmt.Sprintf("%d pages", len(l.Pages)),
				detail: l.About, choose: func() { s.openLesson(l, 0) },
			})
		}
		return append(items,
			item{group: "Games", label: "    Mystery fault", detail: "Something is wrong with this loop. Probe it, name the fault, and cure it.", choose: s.startMystery},
			item{group: "Games", label: "    Blind test", detail: "Which lane is interpolated? The physics rate climbs until you cannot tell.", choose: s.startBlindTest},
		)
	}}
	if open, inLesson := s.activity.(*lesson); inLesson {
		s.menu.selected = max(slices.Index(s.config.Library.Lessons, open.Lesson), 0)
	}
}

func (s *Session) openMore() {
	s.menu = &menu{title: "More", items: func() (items []item) {
		for _, name := range []lab.Name{lab.ThemeName, lab.ColorsName} {
			row := s.settingItem(lab.Named(name))
			row.group, row.choose = "This screen", func() { row.adjust(1) }
			items = append(items, row)
		}
		if s.following() || s.secret() {
			return items
		}
		items = append(items, s.fileItems()...)
		for _, scene := range s.config.Library.Scenes {
			items = append(items, item{group: "Scenes", label: scene.Name, value: scene.Title, detail: scene.About, choose: func() { s.chooseScene(scene) }})
		}
		return items
	}}
}

func (s *Session) fileItems() []item {
	if s.config.Files == nil {
		return nil
	}
	save := func(kind, extension string) item {
		return item{group: "Files", label: "save as " + kind, detail: "Saves the present screen in the current folder.", choose: func() { s.saveScreen(extension) }}
	}
	record := item{group: "Files", label: "record", detail: "Starts this run again from time 0, and records it in the current folder.", choose: s.startRecording}
	if s.recording != nil {
		record = item{group: "Files", label: "stop recording", value: s.recording.Name(), detail: "Ends the recording. The run goes on.", choose: s.stopRecording}
	}
	return []item{save("PNG", ".png"), save("SVG", ".svg"), record}
}

func (s *Session) saveScreen(extension string) {
	var grid cells.Grid
	grid.Resize(s.scratch.size.W, s.scratch.size.H)
	s.Draw(&grid, s.scratch.link)
	if name, err := s.config.Files.SaveScreen(&grid, extension); err != nil {
		s.warn(err.Error())
	} else {
		s.say("Saved as " + name)
	}
}

func (s *Session) startRecording() {
	setup := s.run.Setup()
	setup.GoLive()
	recording, err := s.config.Files.Record(&setup)
	if err == nil {
		err = s.startRecorded(setup, recording)
	}
	if err != nil {
		s.warn(err.Error())
		return
	}
	s.touched = true
	s.say("Recording to " + recording.Name() + ". A new scene or preset ends it.")
}
