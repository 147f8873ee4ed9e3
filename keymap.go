package main

import "fixstep/internal/term/keys"

var digits = keys.Of("1", "2", "3", "4", "5", "6", "7", "8", "9")

// keymap is the one table of keys. Dispatch, the help, the footer, the man page
// and docs/keys.md all come from it. The footer shows what fits, in this order.
var keymap = keys.Map{
	keys.Bind(keys.Watching, keys.Of(keys.Space), keys.Pause, "pause", "pause, or run on"),
	keys.Bind(keys.Tuning, keys.Of(keys.Up, keys.Down), keys.Physics, "", "physics rate"),
	keys.Bind(keys.Tuning, keys.Of(keys.Right, keys.Left), keys.Display, "", "display rate"),
	keys.Bind(keys.BuiltIn, keys.Of("l"), keys.Lessons, "lessons", "lessons and games"),
	keys.Bind(keys.Unguided, digits, keys.Preset, "presets", "presets"),
	keys.Bind(keys.Tuning, keys.Of(keys.Tab, keys.BackTab), keys.Scene, "scene", "next scene, or previous"),
	keys.Bind(keys.Probing, keys.Of("i"), keys.Instruments, "instruments", "instruments"),
	keys.Bind(keys.Watching, keys.Of(".", ","), keys.Frame, "frame", "one frame on, or back"),
	keys.Bind(keys.Tuning, keys.Of("s"), keys.Settings, "settings", "settings"),
	keys.Bind(keys.BuiltIn, keys.Of("p"), keys.Presets, "", "all presets"),
	keys.Bind(keys.Tuning, keys.Of(":"), keys.Prompt, "", "prompt, as in physics=59.94"),
	keys.Bind(keys.BuiltIn, keys.Of("c"), keys.CommandLine, "", "this screen's command line"),
	keys.Bind(keys.BuiltIn, keys.Of("b"), keys.Debugger, "", "loop debugger"),
	keys.Bind(keys.Tuning, keys.Of("e"), keys.Ghosts, "", "ghosts of the two poses"),
	keys.Bind(keys.Tuning, keys.Of("g"), keys.Grab, "", "grab a body (or drag it)"),
	keys.Bind(keys.Tuning, keys.Of("o"), keys.Drop, "", "drop a body (or right-click)"),
	keys.Bind(keys.Probing, keys.Of("v"), keys.Panel, "", "next panel"),
	keys.Bind(keys.Watching, keys.Of("z"), keys.Zoom, "", "one lane large, or the next"),
	keys.Bind(keys.Watching, keys.Of("+", "-"), keys.ViewSpeed, "", "watch faster, or slower"),
	keys.Bind(keys.Probing, keys.Of("r"), keys.Reset, "", "reset the bodies"),
	keys.Bind(keys.Probing, keys.Of("j"), keys.Jump, "", "jump"),
	keys.Bind(keys.Probing, keys.Of("x"), keys.Stall, "", "stall for half a second"),

	keys.Bind(keys.Flying, keys.Of("w", "a", "d"), keys.Steer, "fly", "thrust, tilt left, right"),

	keys.Bind(keys.Holding, keys.Of("w", "a", "s", "d"), keys.Carry, "carry", "carry up, left, down, right"),
	keys.Bind(keys.Holding, keys.Of("t"), keys.Throw, "throw", "throw it"),
	keys.Bind(keys.Holding, keys.Of("g"), keys.Grab, "let go", "let go"),
	keys.Bind(keys.Holding, keys.Of("n"), keys.NextBody, "next body", "take the next body instead"),

	keys.Bind(keys.Reading, keys.Of(keys.Escape), keys.GiveUp, "give up", "stop waiting for the file"),

	keys.Bind(keys.Debugging, keys.Of("n"), keys.NextLine, "next line", "run the next line"),
	keys.Bind(keys.Debugging, keys.Of("b"), keys.Debugger, "close", "close the debugger"),

	keys.Bind(keys.Asked, digits, keys.Answer, "answer", "answer"),
	keys.Bind(keys.InLesson, keys.Of(keys.PageDown, keys.PageUp), keys.Page, "page", "go on, or back a page"),
	keys.Bind(keys.InLesson, keys.Of(keys.End), keys.SkipPage, "", "next page, past a question"),
	keys.Bind(keys.InLesson, keys.Of(keys.Enter), keys.Continue, "", "go on"),
	keys.Bind(keys.InLesson, keys.Of(keys.Home), keys.Restore, "", "set the page up again"),
	keys.Bind(keys.InLesson, keys.Of(keys.Escape), keys.Leave, "leave", "leave the lesson"),
	keys.Bind(keys.Comparing, keys.Of(keys.Enter), keys.Continue, "I cannot tell", "I cannot tell: end the test"),
	keys.Bind(keys.InGame, keys.Of(keys.Enter), keys.Continue, "go on", "go on"),
	keys.Bind(keys.InGame, keys.Of(keys.Escape), keys.Leave, "leave", "leave the game"),

	keys.Bind(keys.InExercise, keys.Of(keys.Enter), keys.Continue, "run again", "run it and its checks again"),
	keys.Bind(keys.InExercise, keys.Of("x"), keys.Stall, "stall", "stall for half a second"),
	keys.Bind(keys.InExercise, keys.Of("j"), keys.Jump, "jump", "jump"),

	keys.Bind(keys.Teaching, keys.Of("f"), keys.Follow, "follow", "all follow you, or stop"),
	keys.Bind(keys.Teaching, keys.Of("h"), keys.HandOut, "hand out", "hand out the page or set-up"),
	keys.Bind(keys.Teaching, keys.Of("y"), keys.QuickPoll, "poll", "quick poll, asked aloud"),
	keys.Bind(keys.Teaching, keys.Of("u"), keys.Students, "students", "list students; remove one"),
	keys.Bind(keys.Teaching, keys.Of("k"), keys.Invitation, "join", "how to join, written large"),
	keys.Bind(keys.Voting, keys.Of("a"), keys.AskAgain, "ask again", "ask again, counting afresh"),
	keys.Bind(keys.SizingPoll, digits[1:], keys.PollSize, "", "so many choices"),
	keys.Bind(keys.InPoll, keys.Of(keys.Enter, keys.PageDown), keys.Continue, "go on", "show the votes, then end it"),
	keys.Bind(keys.InPoll, keys.Of(keys.Escape), keys.Leave, "end", "end the poll"),

	keys.Bind(keys.Confirming, keys.Of("y", "n"), keys.Confirm, "yes or no", "yes, or no"),
	keys.Bind(keys.InMenu, keys.Of(keys.Down, keys.Up), keys.Move, "move", "move"),
	keys.Bind(keys.InMenu, keys.Of(keys.Enter), keys.Choose, "choose", "choose"),
	keys.Bind(keys.InMenu, keys.Of(keys.End, keys.Home), keys.Scroll, "", "to the end, or the start"),
	keys.Bind(keys.InMenu, keys.Of(keys.Escape), keys.Close, "close", "close"),
	keys.Bind(keys.InMenu, keys.Of(keys.Right, keys.Left), keys.Adjust, "", "next group, or previous"),
	keys.Bind(keys.Adjusting, keys.Of(keys.Right, keys.Left), keys.Adjust, "change", "change the value"),
	keys.Bind(keys.Adjusting, keys.Of(keys.Enter), keys.Choose, "type", "type a value"),
	keys.Bind(keys.Adjusting, keys.Of(keys.Backspace, keys.Delete), keys.Auto, "auto", "remove your value"),

	keys.Bind(keys.InPrompt, keys.Of(keys.Enter), keys.Choose, "apply", "apply"),
	keys.Bind(keys.InPrompt, keys.Of(keys.Tab), keys.Complete, "complete", "complete the name or value"),
	keys.Bind(keys.InPrompt, keys.Of(keys.Up, keys.Down), keys.Recall, "earlier", "earlier commands"),
	keys.Bind(keys.InPrompt, keys.Of(keys.Backspace), keys.Erase, "", "erase a character"),
	keys.Bind(keys.InPrompt, keys.Of(keys.CtrlU), keys.EraseAll, "", "erase the line"),
	keys.Bind(keys.InPrompt, keys.Of(keys.Escape), keys.Close, "cancel", "cancel"),

	keys.Bind(keys.Anywhere, keys.Of("m"), keys.More, "", "more: theme, save, record"),
	keys.Bind(keys.Anywhere, keys.Of("?"), keys.Help, "help", "help"),
	keys.Bind(keys.Anywhere, keys.Of("q"), keys.Quit, "quit", "quit"),
	keys.Bind(keys.Always, keys.Of(keys.CtrlC), keys.Quit, "", "quit"),
	keys.Bind(keys.Always, keys.Of(keys.CtrlZ), keys.Suspend, "", "suspend"),
	keys.Bind(keys.Always, keys.Of(keys.CtrlL), keys.Repaint, "", "paint the screen afresh"),
}
