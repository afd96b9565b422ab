package app

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/learn"
	"github.com/ninefold/ninefold/internal/learn/practice"
	"github.com/ninefold/ninefold/internal/learn/review"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// walkthroughCommand asks for a puzzle's whole path, as long work, in
// Reply.walkthrough. For the puzzle of an unfinished game on show, it is a hint.
type walkthroughCommand struct {
	Puzzle *sudoku.Grid `json:"puzzle,omitempty"` // that of the game on show, unless stated
	// Warn withholds a walkthrough that would be charged, so that the player can be asked first.
	Warn bool `json:"warn,omitempty"`
}

func (cmd walkthroughCommand) run(c *call) error {
	g, err := c.game()
	if err != nil {
		return err
	}
	puzzle := g.Start().Givens
	inPlay := !g.Over() && (cmd.Puzzle == nil || cmd.Puzzle.Equal(puzzle))
	if cmd.Puzzle != nil {
		puzzle = *cmd.Puzzle
	}
	if err := game.CheckSize(puzzle.Layout()); err != nil {
		return err
	}
	const key = "walkthrough"
	if _, paid := g.HintStage(key); cmd.Warn && inPlay && !paid {
		c.reply.Walkthrough = &learn.Walkthrough{Layout: view.LayoutOf(puzzle.Layout(), c.language), Scenes: []learn.Scene{}, End: []view.Cell{}, Withheld: true}
		return nil
	}
	walkthrough, err := perform(c, learn.WalkthroughJob{Puzzle: puzzle})
	c.reply.Walkthrough = &walkthrough
	if err != nil || !inPlay {
		return err
	}
	return c.charge(game.Hint{Key: key})
}

// stepsCommand asks for all the steps available now, as long work, in
// Reply.steps. It is a hint.
type stepsCommand struct{}

func (stepsCommand) run(c *call) error {
	board, err := c.boardToCoach()
	if err != nil {
		return err
	}
	list, err := perform(c, learn.StepsJob{Board: board})
	if err != nil {
		return err
	}
	c.reply.Steps = &list
	if len(list.Steps) == 0 && list.Wrong == 0 {
		return nil
	}
	// The list is free for as long as it stays the same.
	list.Key = fmt.Sprint("steps ", list.Wrong, len(list.Steps), learn.LogHint(learn.Hardest(list.Steps).Effect))
	return c.charge(game.Hint{Key: list.Key})
}

// lessonsCommand asks for every classic technique's lesson, easiest first, in Reply.lessons.
type lessonsCommand struct {
	// Variants adds the lessons for variants, family by family.
	Variants bool `json:"variants,omitempty"`
}

func (cmd lessonsCommand) run(c *call) error {
	c.stateless = true
	c.reply.Lessons = slices.DeleteFunc(lesson.All(c.language), func(l lesson.Lesson) bool { return l.ForVariants && !cmd.Variants })
	c.addPractice()
	return nil
}

// exerciseCommand asks for a fresh position in which a technique has a step, as
// long work, in Reply.exercise. It serves as a lesson's example and for practice.
type exerciseCommand struct {
	Technique logic.Technique `json:"technique"`
	// Seed gives the same exercise each time, so that an open one can be had in another language. 0 gives any.
	Seed uint32 `json:"seed,omitempty"`
}

func (cmd exerciseCommand) run(c *call) error {
	c.stateless = true
	if learn.Rank(cmd.Technique) < 0 {
		return validate.Errorf("there is no technique %.40q", cmd.Technique)
	}
	seed := cmp.Or(uint64(cmd.Seed), rand.Uint64())
	exercise, err := perform(c, practice.ExerciseJob{Technique: cmd.Technique, Seed: seed})
	c.reply.Exercise = &exercise
	c.addPractice()
	return err
}

// markCommand checks an answer to an exercise, as long work, in Reply.marking. A right
// one is added to the player's practice.
type markCommand struct{ practice.Answer }

func (cmd markCommand) run(c *call) error {
	c.stateless = true
	marking, err := perform(c, cmd.Answer)
	if err != nil {
		return err
	}
	c.reply.Marking = &marking
	if marking.Mark == practice.MarkRight {
		if err := c.countRightAnswer(marking.Step.Technique, cmd.Position); err != nil {
			c.notify(*message.For(err)) // the answer is right all the same
		}
	}
	c.addPractice()
	return nil
}

func (c *call) countRightAnswer(technique logic.Technique, position string) error {
	library, err := c.library()
	if err != nil {
		return err
	}
	return library.CountRightAnswer(c.ctx, string(technique), position)
}

// addPractice puts the player's practice in the reply, if it can be read. Learning goes on without it.
func (c *call) addPractice() {
	if library, err := c.library(); err == nil {
		c.reply.Practice, _ = library.Practice(c.ctx)
	}
}

// reviewCommand looks back over the game on show, which must be over, as long
// work, in Reply.review.
type reviewCommand struct{}

func (reviewCommand) run(c *call) error {
	g, err := c.game()
	if err != nil {
		return err
	}
	if !g.Over() {
		return validate.Errorf("the game is not over")
	}
	found, err := perform(c, review.Job{Log: slices.Clone(g.Log())})
	c.reply.Review = &found
	return err
}
