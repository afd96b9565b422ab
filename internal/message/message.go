// Package message is what the player is told of a command: a [Code] with its parameters,
// which programs can act on, and its text in the player's language.
//
// [For] turns an error into a [Message], and [Message.Word] gives a message its text.
package message

import "github.com/ninefold/ninefold/internal/view"

// Code names a message. Its words are chosen in wording.go.
type Code string

// Notices: what came of a command. Each comment lists the parameters that are set.
const (
	CodeRefused      Code = "refused"    // the digit clashes and was not entered: digit, cell, peer, house
	CodeClash        Code = "clash"      // the digit was entered and clashes: digit, cell, peer, house
	CodeWrong        Code = "wrong"      // the digit was entered and differs from the solution: digit, cell
	CodeFullButWrong Code = "full-wrong" // every cell is filled, but the puzzle is not solved
	CodeSolved       Code = "solved"     // this move finished the puzzle
	CodeSolvable     Code = "solvable"   // the entries so far can still lead to a solution
	CodeUnsolvable   Code = "unsolvable" // they cannot: cells (the wrong entries), count
	CodeNotUnique    Code = "not-unique" // a puzzle with several solutions has no path to walk through
	CodeWentBack     Code = "went-back"  // moves were undone to make the board solvable: count
	CodeNoChange     Code = "no-change"  // the command found nothing to change
	CodeLoaded       Code = "loaded"     // a game file was loaded: behind, forks
	CodeRestored     Code = "restored"   // a backup was restored: count (games that it added or advanced), forks, player
	CodeLeftOut      Code = "left-out"   // the backup lacks games that are damaged: count
	CodeOversized    Code = "oversized"  // the backup goes on in another file: count (the limit in megabytes)
	CodeExited       Code = "exited"     // the program has saved and is stopping
	CodeCheckpoint   Code = "checkpoint" // a checkpoint was set: count (its id)
)

// Errors: why a command was not carried out.
const (
	CodeGiven          Code = "given"            // a given cannot change: cell
	CodeProtected      Code = "protected"        // entries are protected, so erase this one first: cell
	CodeBlocked        Code = "blocked"          // mend this clash first: digit, cell, peer, house
	CodePaused         Code = "paused"           // the game is paused
	CodeFinished       Code = "finished"         // the board is complete
	CodeStale          Code = "stale"            // the game has moved on elsewhere; the state is the new one
	CodeNoSuchGame     Code = "no-such-game"     // the game was deleted; the state is another
	CodeNoSuchPlayer   Code = "no-such-player"   // the player was removed; if it is the request's, there is no state
	CodeNoName         Code = "no-name"          // a player needs a name
	CodeNameTaken      Code = "name-taken"       // another player has the name
	CodeTooManyPlayers Code = "too-many-players" // there is no room for the players to be added or restored: count (the limit)
	CodeBadFile        Code = "bad-file"         // the file or text cannot be read: detail, and puzzle (for edit) if its givens clash
	CodeNewerFile      Code = "newer-file"       // it was written by a newer Ninefold: count (its version)
	CodeTooLarge       Code = "too-large"        // the request is too large: count (the limit in megabytes)
	CodeGridTooLarge   Code = "grid-too-large"   // the game goes up to 16x16: count (the size), detail
	CodeTooHard        Code = "too-hard"         // the solver did not finish: count (the limit in seconds)
	CodeNoSolution     Code = "no-solution"      // the puzzle has no solution: puzzle, unless it is a saved game's
	CodeManySolutions  Code = "many-solutions"   // it has several; send the command again with anyway: puzzle
	CodeUnavailable    Code = "unavailable"      // no such puzzle could be made: detail
	CodeCancelled      Code = "cancelled"        // long work was cancelled
	CodeStorageFull    Code = "storage-full"     // the disk is full and the move was not made: detail
	CodeStorageBroken  Code = "storage-broken"   // stored data is damaged, and has been left as it is: detail
	CodeStorageFailed  Code = "storage-failed"   // reading or saving failed for another reason: detail
	CodeStorageLost    Code = "storage-lost"     // the browser has cut the site off from its games, until a reload: detail
	CodeStorageBlocked Code = "storage-blocked"  // another tab keeps the site from its games, until it is closed
	CodeForbidden      Code = "forbidden"        // the page lacks the token: open the address that the program printed
	CodeBadRequest     Code = "bad-request"      // the request breaks the protocol: detail
	CodeInternal       Code = "internal"         // a fault in the program: detail
)

// Message is a code and the parameters that its wording needs.
type Message struct {
	Code Code `json:"code"`
	// Text is the message in the request's language. It is missing if the request could not be read as far as that.
	Text string `json:"text,omitempty"`
	// Aside is a cause that has no translation, in English, to be shown apart from the text.
	Aside string `json:"aside,omitempty"`

	Digit int         `json:"digit,omitempty"`
	Cell  *int        `json:"cell,omitempty"`
	Peer  *int        `json:"peer,omitempty"` // the cell that holds the duplicate
	House *view.House `json:"house,omitempty"`
	// Breach stands for house where a clash breaks a constraint. The clash is then in cells.
	Breach *view.Breach `json:"breach,omitempty"`
	Cells  []int        `json:"cells,omitempty"`
	Count  *int         `json:"count,omitempty"`
	// Forks counts the games that were played one way here and another way in a
	// file, and are now stored both ways.
	Forks int `json:"forks,omitempty"`
	// Behind says that a file's game has been played further here, and that the later board is shown.
	Behind bool `json:"behind,omitempty"`
	// Player is the id of the player whose backup it was, if that is another than the one who restored it.
	Player string `json:"player,omitempty"`
	// Puzzle is a puzzle line.
	Puzzle string `json:"puzzle,omitempty"`
	// Detail is the place and the cause, in English, as plain text.
	Detail string `json:"detail,omitempty"`

	// cause is the error that Detail is the text of, if there is one to translate.
	cause error
}

// Error lets a command return a message as its error.
func (m *Message) Error() string {
	if m.Detail == "" {
		return string(m.Code)
	}
	return string(m.Code) + ": " + m.Detail
}
