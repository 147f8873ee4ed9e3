package term

import (
	"bytes"
	"io"
	"sync"

	"github.com/gdamore/tcell/v2"
)

// memoryTTY is the terminal that tcell sees.
type memoryTTY struct {
	written bytes.Buffer
	size    tcell.WindowSize
	drained chan struct{}
	once    sync.Once
}

func newMemoryTTY() *memoryTTY {
	return &memoryTTY{
		size:    tcell.WindowSize{Width: usualWidth, Height: usualHeight},
		drained: make(chan struct{}),
	}
}

func (t *memoryTTY) Write(p []byte) (int, error) {
	if bytes.Contains(p, []byte("\x1b[?9001")) { // keyboard protocols that our parser does not need
		return len(p), nil
	}
	return t.written.Write(p)
}

// Read gives tcell no input, and returns only when the screen is closing.
func (t *memoryTTY) Read([]byte) (int, error) {
	<-t.drained
	return 0, io.EOF
}

func (t *memoryTTY) Drain() error {
	t.once.Do(func() { close(t.drained) })
	return nil
}

func (t *memoryTTY) WindowSize() (tcell.WindowSize, error) { return t.size, nil }
func (*memoryTTY) Start() error                            { return nil }
func (*memoryTTY) Stop() error                             { return nil }
func (*memoryTTY) Close() error                            { return nil }
func (*memoryTTY) NotifyResize(func())                     {}
