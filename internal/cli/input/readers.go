package input

import (
	"bytes"
	"context"
	"io"

	"github.com/ninefold/ninefold/internal/textfile"
)

// recorder lets the start of a stream be read twice. It keeps the stream's end
// too: after Ctrl-D a terminal would wait for more.
type recorder struct {
	r    io.Reader
	seen []byte
	err  error
}

func (r *recorder) Read(p []byte) (n int, err error) {
	if r.err == nil {
		n, r.err = r.r.Read(p)
		r.seen = append(r.seen, p[:n]...)
	}
	return n, r.err
}

// again returns the whole stream, from its start.
func (r *recorder) again() io.Reader {
	if r.err != nil {
		return io.MultiReader(bytes.NewReader(r.seen), textfile.Ended{Err: r.err})
	}
	return io.MultiReader(bytes.NewReader(r.seen), r.r)
}

// cancelableReader lets Ctrl-C end a read that is waiting. The abandoned read
// may still write to its buffer, so the caller must give up at the first error.
type cancelableReader struct {
	ctx context.Context
	r   io.Reader
}

func (c cancelableReader) Read(p []byte) (int, error) {
	return UnlessCanceled(c.ctx, func() (int, error) { return c.r.Read(p) })
}

// UnlessCanceled waits for a call that cannot be interrupted, or for ctx.
func UnlessCanceled[T any](ctx context.Context, call func() (T, error)) (T, error) {
	var value, none T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = call()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
