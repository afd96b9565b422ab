package app

import (
	"encoding/json"

	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/killer"
	"github.com/ninefold/ninefold/internal/learn"
	"github.com/ninefold/ninefold/internal/learn/practice"
	"github.com/ninefold/ninefold/internal/learn/review"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/scores"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/supply/editor"
)

//go:generate go test -run TestTypeScriptIsFresh -update

// Request is what the page sends: one command, and the game as the page last saw it.
type Request struct {
	// ID is new for each command and the same for each retry of it, which is
	// then not applied twice. It is up to 64 letters, digits, "-" and "_".
	ID string `json:"id"`
	// Player is the id of the one who is playing. Without it, the oldest player is meant.
	Player string `json:"player,omitempty"`
	// Game is the id of the game on show. Without it, the last one played is meant.
	Game string `json:"game,omitempty"`
	// Revision is that of the state on show. A move is refused as stale if the
	// board has changed since.
	Revision int `json:"revision,omitempty"`
	// Language is the tag of the language in which the reply is wanted. Without it, that is English.
	Language string `json:"language,omitempty"`
	// LayoutKey is that of the state on show. While it holds, a reply leaves out what it stands for.
	LayoutKey string          `json:"layoutKey,omitempty"`
	Command   json.RawMessage `json:"command" ts:"Command"`
}

// Reply answers a request. Whatever it reports is saved already.
type Reply struct {
	// State is what to draw. It comes with every reply, an error too, unless the
	// store cannot be read or the command changes nothing of it (the editor's, those of lessons and practice,
	// choices, sums, players, cancel, exit).
	State *State `json:"state,omitempty"`
	// Error says why the command was not carried out.
	Error *message.Message `json:"error,omitempty"`
	// Notice says what came of a command that was carried out.
	Notice *message.Message `json:"notice,omitempty"`
	// Remarks says what was assumed or skipped in reading a file.
	Remarks []string `json:"remarks,omitempty"`

	Puzzles    *supply.PuzzleList `json:"puzzles,omitempty"`
	Editor     *editor.Editor     `json:"editor,omitempty"`
	Choices    *supply.Choices    `json:"choices,omitempty"`
	Games      *GameList          `json:"games,omitempty"`
	Collection *Collection        `json:"collection,omitempty"`
	Scores     *scores.ScoreTable `json:"scores,omitempty"`
	Statistics *scores.Statistics `json:"statistics,omitempty"`
	File       *File              `json:"file,omitempty"`
	Share      *Share             `json:"share,omitempty"`
	// Rest is set if a backup needs another file. Send the command again with it as from.
	Rest string `json:"rest,omitempty"`

	Players []PlayerView `json:"players,omitempty"`
	Added   *PlayerView  `json:"added,omitempty"`

	Palette    *editor.Palette    `json:"palette,omitempty"`
	Sketch     *editor.Sketch     `json:"sketch,omitempty"`
	DraftLinks *editor.DraftLinks `json:"draftLinks,omitempty"`

	Sums        *killer.Sums       `json:"sums,omitempty"`
	Hint        *learn.Hint        `json:"hint,omitempty"`
	Steps       *learn.StepList    `json:"steps,omitempty"`
	Walkthrough *learn.Walkthrough `json:"walkthrough,omitempty"`
	Lessons     []lesson.Lesson    `json:"lessons,omitempty"`
	Exercise    *practice.Exercise `json:"exercise,omitempty"`
	Marking     *practice.Marking  `json:"marking,omitempty"`
	Review      *review.Review     `json:"review,omitempty"`
	// Practice counts the player's right answers by technique. It comes with lessons, an exercise and a marking.
	Practice gamefile.Practice `json:"practice,omitempty"`
}

// JSON returns the reply as the page gets it.
func (r Reply) JSON() []byte { return marshal(r) }

// commands gives the command that each "type" names. A command is a struct of
// its JSON fields; see the package comment for how to add one.
var commands = []struct {
	name string
	zero command
}{
	{"state", stateCommand{}},
	{"tick", tickCommand{}},
	{"pause", pauseCommand{}},
	{"settings", settingsCommand{}},
	{"cancel", cancelCommand{}},
	{"exit", exitCommand{}},

	{"players", playersCommand{}},
	{"addPlayer", addPlayerCommand{}},
	{"renamePlayer", renamePlayerCommand{}},
	{"removePlayer", removePlayerCommand{}},

	{"enter", enterCommand{}},
	{"note", noteCommand{}},
	{"colour", colourCommand{}},
	{"erase", eraseCommand{}},
	{"fillNotes", fillNotesCommand{}},
	{"clearNotes", clearNotesCommand{}},
	{"undo", undoCommand{}},
	{"redo", redoCommand{}},
	{"checkpoint", checkpointCommand{}},
	{"returnTo", returnToCommand{}},
	{"dropCheckpoint", dropCheckpointCommand{}},
	{"restart", restartCommand{}},

	{"sums", sumsCommand{}},
	{"check", checkCommand{}},
	{"makeSolvable", makeSolvableCommand{}},
	{"solve", solveCommand{}},
	{"hint", hintCommand{}},
	{"why", whyCommand{}},
	{"applyHint", applyHintCommand{}},
	{"steps", stepsCommand{}},
	{"walkthrough", walkthroughCommand{}},
	{"lessons", lessonsCommand{}},
	{"exercise", exerciseCommand{}},
	{"mark", markCommand{}},
	{"review", reviewCommand{}},

	{"new", newCommand{}},
	{"choices", choicesCommand{}},
	{"daily", dailyCommand{}},
	{"collection", collectionCommand{}},
	{"playCollection", playCollectionCommand{}},
	{"play", playCommand{}},
	{"open", openCommand{}},

	{"palette", paletteCommand{}},
	{"sketch", sketchCommand{}},
	{"edit", editCommand{}},
	{"shareDraft", shareDraftCommand{}},

	{"games", gamesCommand{}},
	{"resume", resumeCommand{}},
	{"delete", deleteCommand{}},
	{"sign", signCommand{}},
	{"scores", scoresCommand{}},
	{"statistics", statisticsCommand{}},
	{"save", saveCommand{}},
	{"backup", backupCommand{}},
	{"share", shareCommand{}},
}
