package app

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/ninefold/ninefold/internal/learn"
	"github.com/ninefold/ninefold/internal/learn/practice"
	"github.com/ninefold/ninefold/internal/learn/review"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/supply/editor"
	"github.com/ninefold/ninefold/internal/words"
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

// jobs has the way to run each kind of job from its JSON.
var jobs = map[string]func(context.Context, json.RawMessage) (any, error){}

func init() {
	addJob[supply.GenerateJob]()
	addJob[supply.AssessJob]()
	addJob[supply.SolveJob]()
	addJob[supply.SearchJob]()
	addJob[supply.ReadJob]()
	addJob[editor.OpenJob]()
	addJob[editor.Job]()
	addJob[editor.ShareJob]()
	addJob[learn.HintJob]()
	addJob[learn.StepsJob]()
	addJob[learn.WalkthroughJob]()
	addJob[practice.ExerciseJob]()
	addJob[practice.Answer]()
	addJob[review.Job]()
}

func addJob[J job[R], R any]() {
	jobs[jobKind(*new(J))] = func(ctx context.Context, input json.RawMessage) (any, error) {
		var j J
		if err := json.Unmarshal(input, &j); err != nil {
			return nil, err
		}
		return j.Run(ctx)
	}
}

// jobKind can be the type's name because both sides are the same build.
func jobKind(j any) string { return fmt.Sprintf("%T", j) }

type jobRequest struct {
	Kind  string          `json:"kind"`
	Input json.RawMessage `json:"input"`
	// Language and CellsInWords say how the result is to be worded.
	Language     string `json:"language"`
	CellsInWords bool   `json:"cellsInWords,omitempty"`
}

type jobReply struct {
	Result any      `json:"result"`
	Error  *Message `json:"error,omitempty"`
}

// Work does a job that a [Worker] was given. A failure is in the result.
func Work(ctx context.Context, job []byte) []byte {
	var result any
	catalogue := words.English()
	err := guarded(func() (err error) {
		var request jobRequest
		if err := json.Unmarshal(job, &request); err != nil {
			return err
		}
		run, known := jobs[request.Kind]
		if !known {
			return fmt.Errorf("unknown job %.40q", request.Kind)
		}
		language, err := words.Of(request.Language)
		if err != nil {
			return err
		}
		catalogue = language.WithCellsInWords(request.CellsInWords)
		result, err = run(words.NewContext(ctx, catalogue), request.Input)
		return err
	})
	if err != nil {
		// It is worded here, since its cause does not pass through JSON.
		return marshal(jobReply{Error: wordedMessageFor(err, catalogue)})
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
	request := jobRequest{Kind: jobKind(j), Language: c.language.Tag(), CellsInWords: c.wordingSettings().CellsInWords}
	err := c.unlocked(func() error {
		ctx, cancel := context.WithTimeout(c.ctx, limit)
		defer cancel()
		request.Input = marshal(j)
		data, err := c.app.options.Worker(ctx, marshal(request))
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

// cancelCommand ends the long work of a request that has not been answered yet.
type cancelCommand struct {
	Request string `json:"request"` // that request's id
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
