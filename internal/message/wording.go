package message

import (
	"errors"
	"strings"

	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// Word sets the message's text. The layout is that of the board whose cells it names.
func (m *Message) Word(c *words.Catalogue, l *sudoku.Layout) {
	sentence := m.sentence()
	if explainsItself[m.Code] {
		sentence = m.withCause(sentence, c)
	}
	m.Text = c.Sentence(l, sentence)
}

// WordedFor is [For] with its text, for an error that is not about a game's board.
func WordedFor(err error, c *words.Catalogue) *Message {
	m := For(err)
	m.Word(c, sudoku.Classic())
	return m
}

// explainsItself has the codes whose text goes on with the cause.
var explainsItself = map[Code]bool{
	CodeBadFile: true, CodeUnavailable: true, CodeStorageBroken: true, CodeStorageFailed: true, CodeBadRequest: true, CodeInternal: true,
}

func (m *Message) withCause(what words.Message, c *words.Catalogue) words.Message {
	cause := m.cause
	if cause == nil || c.IsEnglish() {
		cause = errors.New(strings.TrimSuffix(m.Detail, "."))
	}
	var reason words.Message
	if m.Detail != "" {
		reason, m.Aside = supply.Reason(cause, c)
	}
	if reason.IsZero() {
		return words.New("message.withoutCause", "what", what)
	}
	return words.New("message.withCause", "what", what, "cause", reason)
}

// sentence returns what the message says, which for a code that explains itself is still to be ended.
func (m *Message) sentence() words.Message {
	count := 0
	if m.Count != nil {
		count = *m.Count
	}
	switch m.Code {
	case CodeRefused, CodeClash, CodeBlocked, CodeWrong:
		return m.onEntry()
	case CodeUnsolvable:
		if len(m.Cells) == 0 {
			return words.New("message.unsolvable")
		}
		return words.New("message.wrongEntries", "count", len(m.Cells))
	case CodeWentBack:
		return words.New("message.wentBack", "count", count)
	case CodeLoaded:
		return m.onLoading()
	case CodeRestored:
		restored := words.New("message.restored", "count", count)
		if m.Forks == 0 {
			return restored
		}
		return words.New("message.restoredWithForks", "restored", restored, "count", m.Forks)
	case CodeLeftOut:
		return words.New("message.leftOut", "count", count)
	case CodeOversized:
		return words.New("message.oversized", "count", count)
	case CodeTooManyPlayers:
		return words.New("message.tooManyPlayers", "count", count)
	case CodeTooLarge:
		return words.New("message.tooLarge", "count", count)
	case CodeGridTooLarge:
		return words.New("message.gridTooLarge", "count", count)
	case CodeTooHard:
		return words.New("message.tooHard", "count", count)
	}
	return plainSentences[m.Code]
}

func (m *Message) onEntry() words.Message {
	digit := sudoku.Digit(m.Digit)
	if m.Code == CodeWrong {
		return words.New("message.wrong", "digit", digit, "cell", sudoku.Cell(*m.Cell))
	}
	clash := view.Clash{Digit: m.Digit, Cells: m.Cells, House: m.House, Breach: m.Breach}.Message()
	switch {
	case m.Code == CodeClash:
		return clash
	case m.Code == CodeBlocked:
		return words.New("message.blocked", "clash", clash)
	case m.Breach != nil:
		return words.New("message.refusedByRule", "digit", digit, "clash", clash)
	}
	return words.New("message.refused", "house", m.House.Name(), "kind", m.House.Kind, "count", m.House.Number, "digit", digit)
}

func (m *Message) onLoading() words.Message {
	switch {
	case m.Forks > 0:
		return words.New("message.loadedFork")
	case m.Behind:
		return words.New("message.loadedBehind")
	}
	return words.New("message.loaded")
}

// plainSentences has the words of each code that needs no parameter. A test finds a code that has no words.
var plainSentences = map[Code]words.Message{
	CodeFullButWrong:   words.New("message.fullButWrong"),
	CodeSolved:         words.New("message.solved"),
	CodeSolvable:       words.New("message.solvable"),
	CodeNotUnique:      words.New("message.notUnique"),
	CodeNoChange:       words.New("message.noChange"),
	CodeExited:         words.New("message.exited"),
	CodeCheckpoint:     words.New("message.checkpoint"),
	CodeGiven:          words.New("message.given"),
	CodeProtected:      words.New("message.protected"),
	CodePaused:         words.New("message.paused"),
	CodeFinished:       words.New("message.finished"),
	CodeStale:          words.New("message.stale"),
	CodeNoSuchGame:     words.New("message.noSuchGame"),
	CodeNoSuchPlayer:   words.New("message.noSuchPlayer"),
	CodeNoName:         words.New("message.noName"),
	CodeNameTaken:      words.New("message.nameTaken"),
	CodeBadFile:        words.New("message.badFile"),
	CodeNewerFile:      words.New("message.newerFile"),
	CodeNoSolution:     words.New("message.noSolution"),
	CodeManySolutions:  words.New("message.manySolutions"),
	CodeUnavailable:    words.New("message.unavailable"),
	CodeCancelled:      words.New("message.cancelled"),
	CodeStorageFull:    words.New("message.storageFull"),
	CodeStorageBroken:  words.New("message.storageBroken"),
	CodeStorageFailed:  words.New("message.storageFailed"),
	CodeStorageLost:    words.New("message.storageLost"),
	CodeStorageBlocked: words.New("message.storageBlocked"),
	CodeBadRequest:     words.New("message.badRequest"),
	CodeForbidden:      words.New("message.forbidden"),
	CodeInternal:       words.New("message.internal"),
}
