package supply

import (
	"errors"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/words"
)

// Reason words an error, with its line if it is a file's, as part of a sentence. A rare
// cause has no translation: then the reason is a general one, or else nothing, and aside
// has the cause in English.
func Reason(err error, c *words.Catalogue) (reason words.Message, aside string) {
	if c.IsEnglish() {
		return asWritten(err.Error()), ""
	}
	line := 0
	if refusal, ok := errors.AsType[*format.Error](err); ok {
		line, err = refusal.Line, refusal.Cause
	}
	reason, known := words.OfError(err)
	switch {
	case known && line > 0:
		return onLine(line, reason), ""
	case known:
		return reason, ""
	case line > 0:
		return words.New("cause.somewhereOnLine", "line", line), err.Error()
	}
	return words.Message{}, err.Error()
}

// problemText is the [Reason] for a list, which has no place for an aside.
func problemText(refusal error, c *words.Catalogue) string {
	reason, aside := Reason(refusal, c)
	if aside != "" {
		reason = withAside(reason, aside)
	}
	return c.Text(reason)
}

// Remark words what a reader assumed or skipped, without its line.
func Remark(notice format.Notice, c *words.Catalogue) words.Message {
	if c.IsEnglish() {
		return asWritten(notice.Text)
	}
	if remark, known := words.OfFixedText(notice.Text); known {
		return remark
	}
	return withAside(words.New("cause.someRemark"), notice.Text)
}

func onLine(line int, cause words.Message) words.Message {
	return words.New("cause.onLine", "line", line, "cause", cause)
}

// The English inside a translated text stands between Unicode's invisible marks for an
// isolate, by which the page knows what a screen reader must say in an English voice.
const englishStarts, englishEnds = "\u2066", "\u2069"

func withAside(general words.Message, english string) words.Message {
	return words.New("cause.withEnglish", "cause", general, "english", words.Verbatim(englishStarts+english+englishEnds))
}

func asWritten(text string) words.Message { return words.Verbatim(text).Message() }
