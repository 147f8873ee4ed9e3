package term

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/windows"
)

const (
	// Extended flags with no quick-edit flag keep the console from taking the mouse to select text.
	rawInputMode = windows.ENABLE_VIRTUAL_TERMINAL_INPUT | windows.ENABLE_WINDOW_INPUT | windows.ENABLE_EXTENDED_FLAGS

	rawOutputMode = windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING | windows.ENABLE_PROCESSED_OUTPUT |
		windows.DISABLE_NEWLINE_AUTO_RETURN
)

var readConsoleInput = windows.NewLazySystemDLL("kernel32.dll").NewProc("ReadConsoleInputW")

// console is the Windows console as a tcell.Tty. tcell's own reads the release of a key as a second press.
type console struct {
	input, output         windows.Handle
	inputMode, outputMode uint32         // as they were found
	stopped               windows.Handle // an event that ends Read
	onResize              atomic.Pointer[func()]

	reading sync.Mutex // guards the fields below
	decoder consoleDecoder
	unread  []byte
}

func openConsole() (*console, error) {
	c := &console{input: windows.Handle(os.Stdin.Fd()), output: windows.Handle(os.Stdout.Fd())}
	if err := windows.GetConsoleMode(c.input, &c.inputMode); err != nil {
		return nil, err
	}
	if err := windows.GetConsoleMode(c.output, &c.outputMode); err != nil {
		return nil, err
	}
	const staysSet = 1 // until it is reset
	var err error
	c.stopped, err = windows.CreateEvent(nil, staysSet, 0, nil)
	return c, err
}

// Start puts the console in raw mode, in which it speaks escape sequences.
func (c *console) Start() error {
	if err := c.setModes(rawInputMode, rawOutputMode); err != nil {
		_ = c.setModes(c.inputMode, c.outputMode) // one of the two may have changed
		return fmt.Errorf("this console takes no escape sequences, so try Windows Terminal: %w", err)
	}
	return windows.ResetEvent(c.stopped)
}

// Stop ends any Read, and gives the console back with no input waiting.
func (c *console) Stop() error {
	stopErr := windows.SetEvent(c.stopped)
	c.reading.Lock()
	defer c.reading.Unlock()
	c.unread = nil
	modeErr := c.setModes(c.inputMode, c.outputMode)
	flushErr := windows.FlushConsoleInputBuffer(c.input)
	return errors.Join(stopErr, modeErr, flushErr)
}

func (c *console) setModes(input, output uint32) error {
	inputErr := windows.SetConsoleMode(c.input, input)
	outputErr := windows.SetConsoleMode(c.output, output)
	return errors.Join(inputErr, outputErr)
}

// Read waits until something is typed, or Stop is called.
func (c *console) Read(p []byte) (int, error) {
	c.reading.Lock()
	defer c.reading.Unlock()
	for len(c.unread) == 0 {
		records, err := c.awaitRecords()
		if err != nil {
			return 0, err
		}
		typed, resized := c.decoder.decode(records)
		c.unread = typed
		if notify := c.onResize.Load(); resized && notify != nil {
			(*notify)()
		}
	}
	n := copy(p, c.unread)
	c.unread = c.unread[n:]
	return n, nil
}

func (c *console) awaitRecords() ([]consoleRecord, error) {
	// If both are ready, the first is reported.
	ready, err := windows.WaitForMultipleObjects([]windows.Handle{c.stopped, c.input}, false, windows.INFINITE)
	if err != nil {
		return nil, err
	}
	if ready == windows.WAIT_OBJECT_0 {
		return nil, io.EOF
	}

	records := make([]consoleRecord, 256)
	var count uint32
	succeeded, _, err := readConsoleInput.Call(
		uintptr(c.input),
		uintptr(unsafe.Pointer(&records[0])),
		uintptr(len(records)),
		uintptr(unsafe.Pointer(&count)),
	)
	if succeeded == 0 {
		return nil, err
	}
	return records[:count], nil
}

// Write leaves it to package os to turn UTF-8 into the console's UTF-16.
func (*console) Write(p []byte) (int, error) { return os.Stdout.Write(p) }

// WindowSize measures the window. The buffer behind it may have thousands of rows.
func (c *console) WindowSize() (tcell.WindowSize, error) {
	var info windows.ConsoleScreenBufferInfo
	if err := windows.GetConsoleScreenBufferInfo(c.output, &info); err != nil {
		return tcell.WindowSize{}, err
	}
	width := int(info.Window.Right-info.Window.Left) + 1
	height := int(info.Window.Bottom-info.Window.Top) + 1
	return tcell.WindowSize{Width: width, Height: height}, nil
}

func (c *console) NotifyResize(notify func()) { c.onResize.Store(&notify) }
func (*console) Drain() error                 { return nil }
func (c *console) Close() error               { return windows.CloseHandle(c.stopped) }
