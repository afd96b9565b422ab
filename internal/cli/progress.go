package cli

import (
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progressDelay keeps a quick run from showing a bar at all.
const progressDelay = 300 * time.Millisecond

// progress is a bar on standard error, drawn only on a terminal. Its methods
// may be called from any goroutine.
type progress struct {
	mu sync.Mutex
	// bar is nil off a terminal and after finish.
	bar         *progressbar.ProgressBar
	done, total int
	spinning    bool // the bar has not been told the total
	shown       bool
	timer       *time.Timer
}

// newProgress starts a bar for total items, or a spinner with a count if total
// is negative. The caller must call finish.
func newProgress(stderr io.Writer, label string, total int) *progress {
	if total == 0 || !takesEscapes(stderr) {
		return new(progress)
	}
	return startProgress(stderr, label, total)
}

func startProgress(stderr io.Writer, label string, total int) *progress {
	p := &progress{total: total, spinning: total < 0}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.bar = progressbar.NewOptions(max(total, -1),
		progressbar.OptionSetWriter(stderr),
		progressbar.OptionSetDescription(label),
		progressbar.OptionSetWidth(20),
		progressbar.OptionShowCount(),
		progressbar.OptionSetElapsedTime(true),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionUseANSICodes(true),
		progressbar.OptionClearOnFinish(),
	)
	p.timer = time.AfterFunc(progressDelay, p.draw)
	return p
}

// draw runs on a timer, so that the bar stays alive while one item takes long.
func (p *progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil {
		if p.spinning && p.total > 0 {
			// A spinner keeps its count modulo its width, and the share would go on from that.
			p.wipe()
			p.bar.Reset()
			p.bar.ChangeMax(p.total)
			p.spinning = false
		}
		_ = p.bar.Set(p.done) // a bar that cannot be drawn is no reason to stop
		p.shown = true
		p.timer.Reset(100 * time.Millisecond)
	}
}

// add counts n more items as done.
func (p *progress) add(n int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done += n
}

// setTotal turns a spinner into a bar, once the number of items is known.
func (p *progress) setTotal(total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.total = total
}

// describe changes the label of a bar that is showing.
func (p *progress) describe(label string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil && p.shown {
		p.bar.Describe(label)
	}
}

// above returns a writer that wipes the bar before each write to w, so that
// results and messages do not run into it. Write whole lines.
func (p *progress) above(w io.Writer) io.Writer { return aboveProgress{p, w} }

type aboveProgress struct {
	progress *progress
	w        io.Writer
}

func (a aboveProgress) Write(text []byte) (int, error) {
	a.progress.mu.Lock()
	defer a.progress.mu.Unlock()
	a.progress.wipe()
	return a.w.Write(text)
}

// finish removes the bar for good.
func (p *progress) finish() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil {
		p.timer.Stop()
		p.wipe()
		p.bar = nil
	}
}

func (p *progress) wipe() {
	if p.shown {
		_ = p.bar.Clear()
		p.shown = false
	}
}
