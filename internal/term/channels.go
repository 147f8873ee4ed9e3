package term

import (
	"bytes"
	"context"
	"io"
)

// Chunks reads until r fails or ctx ends, and then closes the channel that it returns.
func Chunks(ctx context.Context, r io.Reader) <-chan []byte {
	chunks := make(chan []byte)
	go func() {
		defer close(chunks)
		buffer := make([]byte, 1024)
		for {
			n, err := r.Read(buffer)
			if err != nil {
				return
			}
			select {
			case chunks <- bytes.Clone(buffer[:n]):
			case <-ctx.Done():
				return
			}
		}
	}()
	return chunks
}

// Nudge signals on a channel with room for one, unless a signal is already waiting.
func Nudge(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}
