package menu

import "fixstep/internal/sim/setup"

// More has this screen's theme and colours, and then whatever else is offered at the time.
func More(tuner Tuner, offered func() []Item) *Menu {
	items := func() (items []Item) {
		for _, name := range []setup.Name{setup.ThemeName, setup.ColorsName} {
			item := tuner.item(setup.Named(name))
			item.group = "This screen"
			item.choose = func() { item.adjust(1) }
			items = append(items, item)
		}
		return append(items, offered()...)
	}
	return &Menu{Title: "More", items: items}
}

// FileActions make files.
type FileActions struct {
	SaveScreen                    func(extension string)
	StartRecording, StopRecording func()
}

// SaveItems offers to save the screen.
func SaveItems(do FileActions) []Item {
	save := func(kind, extension string) Item {
		return Item{
			group:  "Files",
			label:  "save as " + kind,
			detail: "Saves the present screen in the current folder.",
			choose: func() { do.SaveScreen(extension) },
		}
	}
	return []Item{save("PNG", ".png"), save("SVG", ".svg")}
}

// FileItems also offers to record, or to end the named recording.
func FileItems(do FileActions, recording string) []Item {
	record := Item{
		group:  "Files",
		label:  "record",
		detail: "Starts this run again from time 0, and records it in the current folder.",
		choose: do.StartRecording,
	}
	if recording != "" {
		record.label = "stop recording"
		record.value = recording
		record.detail = "Ends the recording. The run goes on."
		record.choose = do.StopRecording
	}
	return append(SaveItems(do), record)
}

// SceneItems offers the scenes.
func SceneItems(scenes []*setup.Scene, choose func(*setup.Scene)) []Item {
	var items []Item
	for _, scene := range scenes {
		item := Item{group: "Scenes", label: scene.Name, value: scene.Title, detail: scene.About}
		item.choose = func() { choose(scene) }
		items = append(items, item)
	}
	return items
}
