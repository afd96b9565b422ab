// Package work is how long work reaches a [Worker], which may be another thread of a browser:
// a [Job] and its result pass as JSON. [Worker.Perform] is the side that asks, and [Do] the
// side that answers. A new kind of job needs a line in this package's list.
package work

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/ninefold/ninefold/internal/learn"
	"github.com/ninefold/ninefold/internal/learn/practice"
	"github.com/ninefold/ninefold/internal/learn/review"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/supply/editor"
	"github.com/ninefold/ninefold/internal/words"
)

// Worker has a job done by [Do], perhaps in another browser worker, and
// returns its result. When ctx ends it returns that error promptly.
type Worker func(ctx context.Context, job []byte) ([]byte, error)

// Limit ends any job. It is set on the caller's side, since in a browser no
// timer fires while a job runs. It leaves a walkthrough time to hand in its steps.
const Limit = learn.PathLimit + 10*time.Second

// Job is long work: a struct of its JSON input, with a result R in JSON. It
// sees no game, store or lock, so it can be run anywhere and dropped at any time.
type Job[R any] interface {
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

func addJob[J Job[R], R any]() {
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

type request struct {
	Kind  string          `json:"kind"`
	Input json.RawMessage `json:"input"`
	// Language and CellsInWords say how the result is to be worded.
	Language     string `json:"language"`
	CellsInWords bool   `json:"cellsInWords,omitempty"`
}

type reply struct {
	Result any              `json:"result"`
	Error  *message.Message `json:"error,omitempty"`
}

// Perform has the worker do a job, and reads its result into what result points to.
// The result and any failure are worded in the language of a tag.
func (w Worker) Perform(ctx context.Context, job, result any, language string, cellsInWords bool) error {
	input, err := json.Marshal(job)
	if err != nil {
		return err
	}
	asked, _ := json.Marshal(request{jobKind(job), input, language, cellsInWords}) // plain values only
	data, err := w(ctx, asked)
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return err
	}
	answer := reply{Result: result}
	if err := json.Unmarshal(data, &answer); err != nil {
		return err
	}
	if answer.Error != nil {
		return answer.Error
	}
	return nil
}

// Do does a job that a [Worker] was given. A failure is in the result.
func Do(ctx context.Context, job []byte) (answer []byte) {
	catalogue := words.English()
	err := Guarded(func() error {
		var asked request
		if err := json.Unmarshal(job, &asked); err != nil {
			return err
		}
		run, known := jobs[asked.Kind]
		if !known {
			return fmt.Errorf("unknown job %.40q", asked.Kind)
		}
		language, err := words.Of(asked.Language)
		if err != nil {
			return err
		}
		catalogue = language.WithCellsInWords(asked.CellsInWords)
		result, err := run(words.NewContext(ctx, catalogue), asked.Input)
		if err != nil {
			return err
		}
		answer, err = json.Marshal(reply{Result: result})
		return err
	})
	if err != nil {
		// It is worded here, since its cause does not pass through JSON.
		answer, _ = json.Marshal(reply{Error: message.WordedFor(err, catalogue)}) // plain values only
	}
	return answer
}

// Guarded turns a panic into an error, since in a browser one would end the whole game.
func Guarded(f func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	return f()
}
