package app

import (
	"encoding/json"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/internal/supply/editor"
	"github.com/ninefold/ninefold/sudoku"
)

// stateCommand asks for the state. It begins a first game if there is none.
type stateCommand struct{}

// tickCommand says whether the page is in view. The page sends it on loading,
// when that changes, and every 4 seconds while the clock runs: without word
// from the page, the clock stops by itself.
type tickCommand struct {
	Visible bool `json:"visible"`
}

// pauseCommand pauses the game, or lets it go on.
type pauseCommand struct {
	Paused bool `json:"paused"`
}

// settingsCommand changes settings: first to a preset's defaults, then those named.
type settingsCommand struct {
	Preset settings.Preset `json:"preset,omitempty"`
	// KeepOwn spares from the preset what the player has chosen by hand, and lists that in Settings.own.
	KeepOwn bool            `json:"keepOwn,omitempty"`
	Change  json.RawMessage `json:"change,omitempty" ts:"Partial<Settings>"`
}

// cancelCommand ends the long work of a request that has not been answered yet.
type cancelCommand struct {
	Request string `json:"request"` // that request's id
}

// exitCommand stops the clock, and then the program.
type exitCommand struct{}

// enterCommand puts a digit in cells, or takes it out if all of them hold it.
type enterCommand struct {
	Cells []int `json:"cells"`
	Digit int   `json:"digit"`
	// Stepped says that the digit ends a run of mouse steps through CellView.steps.
	// It is then set whatever the cell holds, and 0 empties the cell.
	Stepped bool `json:"stepped,omitempty"`
}

// noteCommand notes a digit in the empty ones of cells, or takes it out if all have it.
type noteCommand struct {
	Cells []int         `json:"cells"`
	Digit int           `json:"digit"`
	Kind  game.NoteKind `json:"kind,omitempty"` // corner unless stated
}

// colourCommand paints cells, or clears them if all have that colour.
type colourCommand struct {
	Cells  []int `json:"cells"`
	Colour int   `json:"colour"`          // 1 to 9, or 0 for none
	Digit  int   `json:"digit,omitempty"` // paints this candidate and not the cell
}

// eraseCommand erases the cells' entries; if they have none, their notes; then their colours.
type eraseCommand struct {
	Cells []int `json:"cells"`
}

// fillNotesCommand notes the possible digits of cells, or of every empty cell.
type fillNotesCommand struct {
	Cells []int         `json:"cells,omitempty"`
	Kind  game.NoteKind `json:"kind,omitempty"`
}

// clearNotesCommand erases every note and colour.
type clearNotesCommand struct{}

// undoCommand takes back the last move.
type undoCommand struct{}

// redoCommand makes the last undone move again.
type redoCommand struct{}

// checkpointCommand remembers the board as it stands.
type checkpointCommand struct {
	Name string `json:"name,omitempty"`
}

// returnToCommand brings back a checkpoint's board, as one move.
type returnToCommand struct {
	Checkpoint int `json:"checkpoint"`
}

// dropCheckpointCommand forgets a checkpoint.
type dropCheckpointCommand struct {
	Checkpoint int `json:"checkpoint"`
}

// restartCommand clears the board, as one move. A game that is won keeps its
// result, and the puzzle begins again as a new, unscored game.
type restartCommand struct{}

// checkCommand says whether the board can still be solved.
type checkCommand struct{}

// makeSolvableCommand undoes just far enough for the board to be solvable.
type makeSolvableCommand struct{}

// solveCommand fills in the solution, and forfeits the score.
type solveCommand struct{}

// newCommand begins a generated puzzle, as long work. Give a level or a number
// of givens; with neither, the puzzle is of the same kind as the one on show.
type newCommand struct {
	Level   game.Level     `json:"level,omitempty"`
	Givens  int            `json:"givens,omitempty"`  // one of State.givenCounts; classic 9x9 only
	Variant sudoku.Variant `json:"variant,omitempty"` // classic unless stated
	Size    int            `json:"size,omitempty"`    // 9 unless stated
}

// dailyCommand begins the puzzle of a day, or returns to it.
type dailyCommand struct {
	Date string `json:"date"` // the player's calendar date, as 2027-01-31
}

// collectionCommand lists the built-in puzzles, in Reply.collection.
type collectionCommand struct{}

// playCollectionCommand begins a built-in puzzle, or returns to its unfinished game.
type playCollectionCommand struct {
	Level  game.Level `json:"level"`
	Number int        `json:"number"` // from 1
}

// playCommand begins a puzzle line, from the editor or a shared link, or
// returns to its unfinished game. It is long work.
type playCommand struct {
	Puzzle string `json:"puzzle"` // a puzzle line, or a whole link
	Title  string `json:"title,omitempty"`
	Anyway bool   `json:"anyway,omitempty"` // plays it unscored if it has several solutions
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

// editCommand judges the editor's grid, as long work, in Reply.editor. The page
// keeps the digits; nothing is stored.
type editCommand struct{ editor.Draft }

// gamesCommand lists games, last played first, in Reply.games.
type gamesCommand struct {
	Finished bool `json:"finished,omitempty"` // the finished ones, not the unfinished
	Limit    int  `json:"limit,omitempty"`    // 100 unless stated
}

// resumeCommand returns to a stored game.
type resumeCommand struct {
	Game string `json:"game"`
}

// deleteCommand deletes a stored game, and lists the rest of its kind in Reply.games.
type deleteCommand struct {
	Game string `json:"game"`
}

// signCommand puts a name to a won game's score, and answers with its table in Reply.scores.
type signCommand struct {
	Name string `json:"name"`
}

// scoresCommand asks for a high-score table, in Reply.scores. Without a level
// it is the table of the game on show.
type scoresCommand struct {
	Level   game.Level     `json:"level,omitempty"`
	Variant sudoku.Variant `json:"variant,omitempty"`
	Size    int            `json:"size,omitempty"`
}

// statisticsCommand asks for Reply.statistics.
type statisticsCommand struct{}

// saveCommand asks for the game on show as a game file, in Reply.file.
type saveCommand struct{}

// backupCommand asks for every game, score and setting, in Reply.file. Games that
// do not fit in one file are left for the next; see Reply.rest.
type backupCommand struct {
	From string `json:"from,omitempty"`
}

// shareCommand asks for the puzzle as text and as a link, in Reply.share.
type shareCommand struct{}
