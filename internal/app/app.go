// Package app is the game's controller: a command comes in, the game changes
// and is saved, and the state to show goes out. It knows no HTTP or SQL, so the
// same [App] serves the page from the program and from a browser worker.
//
// It holds only the protocol and the order of work. The answers come from packages
// game, learn, supply, scores and saved; package view shows a board, and package message
// words what came of a command.
//
// To add a command, declare a struct of its JSON fields with a run method, list
// it in commands, give [Reply] a field for its answer if it has one, and run
// "go generate". The run method uses call.move to change the game, call.game
// to read it, and perform for work that may be long.
package app

import (
	"context"
	"encoding/json"
	"reflect"
	"sync"
	"time"

	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/internal/work"
)

// Options is what an [App] is made from. Only Store is required.
type Options struct {
	Store saved.Store
	// Worker does the long work. By default it is done in the caller's goroutine.
	Worker work.Worker
	// Now is the clock, by default [time.Now].
	Now func() time.Time
	// Exit, if set, is called when the player asks to stop the program. It must not wait.
	Exit func()
	// SiteAddress is where shared links lead if the setting is empty.
	SiteAddress string
}

// App answers the page's requests. It is safe for concurrent use.
type App struct {
	options   Options
	household *saved.Household

	// mu is held while a command runs, but never during long work.
	mu       sync.Mutex
	sessions map[sessionKey]*saved.Session
	running  map[*call]context.CancelFunc

	// backupLimit is the most bytes in one file of a backup.
	backupLimit int
}

// New returns an App. It reads nothing until the first request.
func New(options Options) *App {
	if options.Worker == nil {
		options.Worker = func(ctx context.Context, job []byte) ([]byte, error) { return work.Do(ctx, job), nil }
	}
	if options.Now == nil {
		options.Now = time.Now
	}
	return &App{
		options: options, sessions: map[sessionKey]*saved.Session{}, running: map[*call]context.CancelFunc{},
		household: saved.NewHousehold(options.Store, options.Now), backupLimit: gamefile.MaxSize,
	}
}

// command is one thing that the page can ask for. It runs with the lock held.
// What it changes is saved if it returns nil, and forgotten if not.
type command interface {
	run(c *call) error
}

// Do carries out a [Request] given in JSON. Every failure is in the reply.
func (a *App) Do(ctx context.Context, request []byte) Reply { return a.DoWithFile(ctx, request, nil) }

// DoWithFile is [App.Do] for an open command whose file comes beside it, which
// spares a large one the copies that base64 in JSON would take.
func (a *App) DoWithFile(ctx context.Context, request, file []byte) Reply {
	c := &call{app: a}
	cmd, err := decode(request, &c.request)
	language, unknown := words.Of(c.request.Language)
	if unknown != nil {
		return Reply{Error: message.For(validate.Errorf("%v", unknown))}
	}
	c.language = language
	if err != nil {
		return c.refuse(err)
	}
	if file != nil {
		open, ok := cmd.(*openCommand)
		if !ok {
			return c.refuse(validate.Errorf("only open takes a file"))
		}
		open.Data = file
	}
	return c.answer(ctx, cmd)
}

// refuse answers a request that cannot be carried out at all.
func (c *call) refuse(err error) Reply {
	if c.request.ID == "" { // it was not read as far as its language
		return Reply{Error: message.For(err)}
	}
	return Reply{Error: message.WordedFor(err, c.language)}
}

func decode(data []byte, request *Request) (command, error) {
	if limit := RequestLimit(data); len(data) > limit {
		return nil, message.TooLarge(limit)
	}
	var head struct {
		Type string `json:"type"`
	}
	err := json.Unmarshal(data, request)
	if err == nil && request.Command != nil {
		err = json.Unmarshal(request.Command, &head)
	}
	switch {
	case len(data) > MaxCommand && head.Type != "open":
		return nil, message.TooLarge(MaxCommand)
	case err != nil:
		return nil, validate.Errorf("%v", err)
	case !gamefile.IsID(request.ID):
		return nil, validate.Errorf(`the id must be 1 to 64 letters, digits, "-" and "_"`)
	}
	for _, known := range commands {
		if known.name == head.Type {
			cmd := reflect.New(reflect.TypeOf(known.zero)).Interface().(command)
			if err := json.Unmarshal(request.Command, cmd); err != nil {
				return nil, validate.Errorf("%v", err)
			}
			request.Command = nil // it may hold a large file, which cmd has now
			return cmd, nil
		}
	}
	return nil, validate.Errorf("unknown command %.40q", head.Type)
}

// marshal is for this package's own types, which always have a JSON form.
func marshal(v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}
