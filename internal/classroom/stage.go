package classroom

import (
	"sync"
	"sync/atomic"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/host"
	"fixstep/internal/keys"
	"fixstep/internal/term"
	"fixstep/ui"
)

// stage is the teacher's session, shared by the teacher's consoles and all who
// follow. It has no goroutine: whoever looks brings it up to the present.
type stage struct {
	class   *class
	version atomic.Uint64

	mutex    sync.Mutex
	session  *ui.Session
	advanced time.Time
	pictures map[pictureKind]*picture
}

// Followers with the same kind of screen share one drawing of each frame.
type pictureKind struct {
	width, height int
	mode          cells.Mode
	light         bool
}

type picture struct {
	grid    cells.Grid
	version uint64
}

// mostPictures bounds the kinds of screen that are remembered.
const mostPictures = 64

func newStage(session *ui.Session, class *class) *stage {
	return &stage{class: class, session: session, advanced: time.Now(), pictures: map[pictureKind]*picture{}}
}

func (s *stage) with(use func(*ui.Session)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	use(s.session)
	s.version.Store(s.session.Version())
}

func (s *stage) advance() (wait time.Duration) {
	s.with(func(session *ui.Session) {
		now := time.Now()
		wait = session.Advance(now.Sub(s.advanced), func() bool { return time.Since(now) < term.Slice })
		s.advanced = now
	})
	return wait
}

func (s *stage) drawForClass(grid *cells.Grid) {
	s.with(func(session *ui.Session) {
		kind, version := pictureKind{grid.Width, grid.Height, grid.Mode, grid.LightPage}, session.Version()+s.class.shared.Load()
		shared := s.pictures[kind]
		if shared == nil {
			if len(s.pictures) == mostPictures {
				clear(s.pictures)
			}
			shared = &picture{grid: cells.Grid{Mode: grid.Mode, LightPage: grid.LightPage}}
			s.pictures[kind] = shared
		}
		if shared.version != version {
			shared.version = version
			shared.grid.Resize(grid.Width, grid.Height)
			session.DrawForClass(&shared.grid)
		}
		grid.CopyFrom(&shared.grid)
	})
}

func (s *stage) close() (err error) {
	s.with(func(session *ui.Session) { err = session.Close() })
	return err
}

// console is the stage as the teacher's terminal drives it.
type console struct{ stage *stage }

func (c console) Handle(event keys.Event) (request host.Request) {
	c.stage.with(func(session *ui.Session) { request = session.Handle(event) })
	c.stage.class.announce()
	return request
}

func (c console) Advance(time.Duration, func() bool) time.Duration { return c.stage.advance() }

func (c console) Version() uint64 { return c.stage.version.Load() + c.stage.class.private.Load() }

func (c console) Draw(grid *cells.Grid, link host.Link) {
	c.stage.with(func(session *ui.Session) { session.Draw(grid, link) })
}

func (console) Finished() bool { return false }
