package harness

import (
	"io"
	"math/rand/v2"
	"net"
	"time"
)

// Link is a network with a speed and a delay, and buffers that never fill.
type Link struct {
	BytesPerSecond float64 // 0 for no limit
	OneWay         time.Duration
	Jitter         time.Duration // each packet takes up to so much longer, and none overtakes another
}

const packetSize = 1400

type packet struct {
	data []byte
	due  time.Time // at the far end
}

// Carry moves bytes over the link until the source ends.
func (l Link) Carry(to io.WriteCloser, from io.Reader) {
	packets := make(chan packet, 1<<16)
	go l.readPackets(packets, from)
	for p := range packets {
		time.Sleep(time.Until(p.due))
		_, _ = to.Write(p.data) // a closed end drops the rest
	}
	_ = to.Close()
}

func (l Link) readPackets(packets chan<- packet, from io.Reader) {
	defer close(packets)
	busyUntil := time.Now()
	dice := rand.New(rand.NewPCG(1, 2))
	for {
		data := make([]byte, packetSize)
		n, err := from.Read(data)
		if err != nil {
			return
		}
		if now := time.Now(); now.After(busyUntil) {
			busyUntil = now
		}
		busyUntil = busyUntil.Add(l.timeToSend(n))
		delay := l.OneWay + time.Duration(dice.Float64()*float64(l.Jitter))
		packets <- packet{data: data[:n], due: busyUntil.Add(delay)}
	}
}

func (l Link) timeToSend(bytes int) time.Duration {
	if l.BytesPerSecond <= 0 {
		return 0
	}
	seconds := float64(bytes) / l.BytesPerSecond
	return time.Duration(seconds * float64(time.Second))
}

// Proxy listens on loopback, and passes connections over the link to a server there.
func (l Link) Proxy(server string) net.Listener {
	listener := Must(net.Listen("tcp", "127.0.0.1:0"))
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far := Must(net.Dial("tcp", server))
			go l.Carry(near, far)
			go l.Carry(far, near)
		}
	}()
	return listener
}
