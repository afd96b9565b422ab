package app

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/work"
	"github.com/ninefold/ninefold/sudoku"
)

// playCommand begins a puzzle line, from the editor or a shared link, or
// returns to its unfinished game. It is long work.
type playCommand struct {
	Puzzle string `json:"puzzle"` // a puzzle line, or a whole link
	Title  string `json:"title,omitempty"`
	Author string `json:"author,omitempty"`
	// RulesText is the rules in the setter's own words.
	RulesText string `json:"rulesText,omitempty"`
	Anyway    bool   `json:"anyway,omitempty"` // plays it unscored if it has several solutions
	// Entries are the digits played so far: one for each cell, 0 for none. With any, the game is unscored.
	Entries []int `json:"entries,omitempty"`
}

func (cmd playCommand) run(c *call) error {
	read, err := perform(c, supply.ReadJob{Data: []byte(cmd.Puzzle), Pick: 1})
	if err != nil {
		return err
	}
	read.Title, read.Author = cmp.Or(cmd.Title, read.Title), cmp.Or(cmd.Author, read.Author)
	read.RulesText = cmp.Or(cmd.RulesText, read.RulesText)
	if cmd.Entries != nil {
		entries, err := validate.Digits(read.Givens.Layout(), "entries", cmd.Entries)
		if err != nil {
			return err
		}
		read.Squares = view.Each(entries, func(d sudoku.Digit) game.Square { return game.Square{Entry: d} })
	}
	return c.play(read, cmd.Anyway)
}

// openCommand opens a file or pasted text, as long work: a puzzle in any
// format, a game file or a backup. A list of puzzles is answered in
// Reply.puzzles; send the command again with pick.
type openCommand struct {
	Name   string `json:"name,omitempty"`   // the file's name
	Text   string `json:"text,omitempty"`   // pasted text
	Data   []byte `json:"data,omitempty"`   // or a file's bytes, in base64
	Pick   int    `json:"pick,omitempty"`   // the number of a puzzle in the list
	From   int    `json:"from,omitempty"`   // the number at which the list is to start
	Anyway bool   `json:"anyway,omitempty"` // plays it unscored if it has several solutions
}

func (cmd openCommand) run(c *call) error {
	data := cmd.Data
	if data == nil {
		data = []byte(cmd.Text)
	}
	if limit := fileLimit(data); len(data) > limit {
		return message.TooLarge(limit)
	}
	switch gamefile.FormatOf(data) {
	case gamefile.FormatGame:
		return c.loadGame(data)
	case gamefile.FormatBackup:
		return c.restore(data)
	}
	if cmd.Pick < 0 || cmd.From < 0 {
		return validate.Errorf("puzzles are numbered from 1")
	}
	read, err := perform(c, supply.ReadJob{Data: data, Pick: cmd.Pick, From: cmd.From})
	c.reply.Remarks = read.Remarks
	if err != nil || read.List != nil {
		c.reply.Puzzles = read.List
		return err
	}
	read.Title = cmp.Or(read.Title, cmd.Name)
	return c.play(read, cmd.Anyway)
}

// play begins a puzzle from outside, if it is fit to play.
func (c *call) play(read supply.ReadResult, anyway bool) error {
	puzzle, err := c.assess(read.Givens)
	switch {
	case err != nil:
		return err
	case read.Givens.IsFull():
		return message.BadFile(errors.New("the grid is complete, so there is nothing to play"))
	case puzzle.Solutions == supply.SolutionsNone:
		return &message.Message{Code: message.CodeNoSolution, Puzzle: read.Givens.String()}
	case puzzle.Solutions == supply.SolutionsMany && !anyway:
		return &message.Message{Code: message.CodeManySolutions, Puzzle: read.Givens.String()}
	}
	start := puzzle.Start(game.Origin{
		Source: game.Imported,
		Title:  validate.OneLine(read.Title, validate.MaxTitle),
		Author: validate.OneLine(read.Author, validate.MaxTitle),
	})
	start.RulesText = read.RulesText
	if slices.ContainsFunc(read.Squares, func(s game.Square) bool { return s.Entry != sudoku.Blank }) {
		start.Scoring = game.Scoring{} // the time and mistakes that these entries took are not known
	}
	return c.beginOrResume(start, read.Squares)
}

// estimateLimit is how long a player waits for the rating of a custom puzzle. One
// that takes longer is taken to be of the highest level.
const estimateLimit = 5 * time.Second

// assess counts a puzzle's solutions and rates it, as long work.
func (c *call) assess(givens sudoku.Grid) (supply.Puzzle, error) {
	rating := supply.AssessJob{Givens: givens, Max: supply.QuickRating}
	if givens.Layout().Variant() != sudoku.VariantCustom {
		return perform(c, rating)
	}
	solved, err := perform(c, supply.SolveJob{Givens: givens})
	if errors.Is(err, context.DeadlineExceeded) {
		err = message.TooHard(work.Limit)
	}
	if err != nil || solved.Solutions != supply.SolutionsOne {
		return solved, err
	}
	rated, err := performWithin(c, estimateLimit, rating)
	if err != nil {
		return solved, c.ctx.Err() // short of being cancelled, it can be played unrated
	}
	rated.Solution = solved.Solution
	return rated, nil
}
