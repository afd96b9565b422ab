package app

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"time"

	"github.com/ninefold/ninefold/internal/learn"
	"github.com/ninefold/ninefold/internal/learn/practice"
	"github.com/ninefold/ninefold/internal/learn/review"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/supply/editor"
)

// Worker has a job done by [Work], perhaps in another browser worker, and
// returns its result. When ctx ends it returns that error promptly.
type Worker func(ctx context.Context, job []byte) ([]byte, error)

// workLimit ends any job. It is set on the caller's side, since in a browser no
// timer fires while a job runs. It leaves a walkthrough time to hand in its steps.
const workLimit = learn.PathLimit + 10*time.Second

// job is long work: a struct of its JSON input, with a result R in JSON. It
// sees no game, store or lock, so it can be run anywhere and dropped at any time.
type job[R any] interface {
	Run(ctx context.Context) (R, error)
}

// jobs lists every job.
var jobs = []jobRunner{
	runnerOf[supply.GenerateJob](),
	runnerOf[supply.AssessJob](),
	runnerOf[supply.ReadJob](),
	runnerOf[editor.Job](),
	runnerOf[learn.HintJob](),
	runnerOf[learn.StepsJob](),
	runnerOf[learn.WalkthroughJob](),
	runnerOf[practice.ExerciseJob](),
	runnerOf[practice.Answer](),
	runnerOf[review.Job](),
}

// jobRunner is an empty job to decode into, and the way to run it.
type jobRunner struct {
	zero any
	run  func(ctx context.Context, j any) (any, error)
}

func runnerOf[J job[R], R any]() jobRunner {
	var zero J
	return jobRunner{zero, func(ctx context.Context, j any) (any, error) { return (*j.(*J)).Run(ctx) }}
}

// jobKind can be the type's name because both sides are the same build.
func jobKind(j any) string { return fmt.Sprintf("%T", j) }

type jobRequest struct {
	Kind  string          `json:"kind"`
	Input json.RawMessage `json:"input"`
}

type jobReply struct {
	Result any      `json:"result"`
	Error  *Message `json:"error,omitempty"`
}

// Work does a job that a [Worker] was given. A failure is in the result.
func Work(ctx context.Context, job []byte) []byte {
	var result any
	err := guarded(func() (err error) {
		var request jobRequest
		if err := json.Unmarshal(job, &request); err != nil {
			return err
		}
		for _, runner := range jobs {
			if jobKind(runner.zero) != request.Kind {
				continue
			}
			j := reflect.New(reflect.TypeOf(runner.zero)).Interface()
			if err := json.Unmarshal(request.Input, j); err != nil {
				return err
			}
			result, err = runner.run(ctx, j)
			return err
		}
		return fmt.Errorf("unknown job %.40q", request.Kind)
	})
	if err != nil {
		return marshal(jobReply{Error: messageFor(err)})
	}
	return marshal(jobReply{Result: result})
}

// perform has a job done without the lock; see [call.unlocked]. If the game is
// to change afterwards, [call.move] or [call.fresh] notices a move made meanwhile.
func perform[R any](c *call, j job[R]) (result R, err error) {
	err = c.performWithin(workLimit, j, &result)
	return result, err
}

// performWithin is [perform] with a limit of its own, and a pointer for the job's result.
func (c *call) performWithin(limit time.Duration, j, result any) error {
	reply := jobReply{Result: result}
	err := c.unlocked(func() error {
		ctx, cancel := context.WithTimeout(c.ctx, limit)
		defer cancel()
		data, err := c.app.options.Worker(ctx, marshal(jobRequest{jobKind(j), marshal(j)}))
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		return json.Unmarshal(data, &reply)
	})
	if err == nil && reply.Error != nil {
		return reply.Error
	}
	return err
}

func (cmd cancelCommand) run(c *call) error {
	c.stateless = true
	for other, cancel := range c.app.running {
		if other.request.ID == cmd.Request {
			cancel()
		}
	}
	return nil
}
