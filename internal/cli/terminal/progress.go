package terminal

import (
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progressDelay keeps a quick run from showing a bar at all.
const progressDelay = 300 * time.Millisecond

// Progress is a bar on standard error, drawn only on a terminal. Its methods
// may be called from any goroutine.
type Progress struct {
	mu sync.Mutex
	// bar is nil off a terminal and after Finish.
	bar         *progressbar.ProgressBar
	done, total int
	spinning    bool // the bar has not been told the total
	shown       bool
	timer       *time.Timer
}

// NewProgress starts a bar for total items, or a spinner with a count if total
// is negative. The caller must call Finish.
func NewProgress(stderr io.Writer, label string, total int) *Progress {
	if total == 0 || !takesEscapes(stderr) {
		return new(Progress)
	}
	return startProgress(stderr, label, total)
}

func startProgress(stderr io.Writer, label string, total int) *Progress {
	p := &Progress{total: total, spinning: total < 0}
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
func (p *Progress) draw() {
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

// Add counts n more items as done.
func (p *Progress) Add(n int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done += n
}

// AddAndPause counts n more items and draws the bar now. It is not drawn again
// until the next call, so that drawing never falls within a measurement.
func (p *Progress) AddAndPause(n int) {
	p.Add(n)
	p.draw()
	if p.timer != nil {
		p.timer.Stop()
	}
}

// SetTotal turns a spinner into a bar, once the number of items is known.
func (p *Progress) SetTotal(total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.total = total
}

// Describe changes the label of a bar that is showing.
func (p *Progress) Describe(label string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil && p.shown {
		p.bar.Describe(label)
	}
}

// Above returns a writer that wipes the bar before each write to w, so that
// results and messages do not run into it. Write whole lines.
func (p *Progress) Above(w io.Writer) io.Writer { return aboveProgress{p, w} }

type aboveProgress struct {
	progress *Progress
	w        io.Writer
}

func (a aboveProgress) Write(text []byte) (int, error) {
	a.progress.mu.Lock()
	defer a.progress.mu.Unlock()
	a.progress.wipe()
	return a.w.Write(text)
}

// Finish removes the bar for good.
func (p *Progress) Finish() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil {
		p.timer.Stop()
		p.wipe()
		p.bar = nil
	}
}

func (p *Progress) wipe() {
	if p.shown {
		_ = p.bar.Clear()
		p.shown = false
	}
}
