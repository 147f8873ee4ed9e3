package term

import (
	"context"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
)

func TestChunksAreTheReceiversToKeep(t *testing.T) {
	var chunks [][]byte
	for chunk := range Chunks(t.Context(), iotest.OneByteReader(strings.NewReader("ab"))) {
		chunks = append(chunks, chunk)
	}
	if len(chunks) != 2 || string(chunks[0]) != "a" || string(chunks[1]) != "b" {
		t.Errorf("got %q", chunks)
	}
}

func TestChunksEndWithTheirContextThoughNobodyReads(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		chunks := Chunks(ctx, strings.NewReader("unread"))
		cancel()
		synctest.Wait()
		if chunk, open := <-chunks; open {
			t.Errorf("%q was still on offer", chunk)
		}
	})
}

func TestNudgeNeverBlocks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which fails on a deadlock
		wake := make(chan struct{}, 1)
		Nudge(wake)
		Nudge(wake)
		if len(wake) != 1 {
			t.Error("no signal is waiting")
		}
	})
}
