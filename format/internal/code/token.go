package code

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
)

// token is a bracket, one of , ; | : and "\n", or one of the kinds below.
type token struct {
	kind byte
	text string
	err  error
}

const (
	end     = iota // of the file
	nothing        // a comment, or a sign that means nothing in a list
	word
	quoted
	fault
)

var errLongText = fmt.Errorf("a string or word is too long: the limit is %d MiB", text.MaxLine>>20)

// scan returns the token at an offset in the unread text, and the offset after it. It
// knows no language: only the brackets, quotes and comments that most of them share.
func scan(src *text.Source, at int) (token, int) {
	rest := src.Peek(at, len("#2A("))
	switch {
	case len(rest) > 1 && text.IsNumeral(rune(rest[0])) && rest[1] == ',': // most of a list
		return token{kind: word, text: "0123456789"[rest[0]-'0':][:1]}, at + 1
	case len(rest) > 1 && rest[0] == ',' && rest[1] == ' ':
		return token{kind: ','}, at + 2
	}
	if len(rest) > 0 && text.IsSpace(rune(rest[0])) {
		return token{kind: nothing}, at + len(rest) - len(bytes.TrimLeft(rest, " \t"))
	}
	starts := func(prefix string) bool { return bytes.HasPrefix(rest, []byte(prefix)) }
	if starts("(") || starts("as ") || starts(".") && len(rest) > 1 && text.IsLetter(rune(rest[1])) {
		if size := asideLength(src.From(at)); size > 0 {
			return token{kind: nothing}, at + size
		}
		rest = src.Peek(at, len("#2A(")) // looking ahead may have moved the text
	}
	switch {
	case len(rest) == 0 || starts("\x1a"):
		return token{kind: end}, at + len(rest)
	case starts("\r\n"):
		return token{kind: '\n'}, at + 2
	case text.IsLineEnd(rest[0]):
		return token{kind: '\n'}, at + 1
	case starts("/*"):
		_, next, err := until(src, at+2, "*/")
		return tokenOr(token{kind: nothing}, err), next
	case starts("`") || starts(`"""`) || starts("'''"):
		quote := "`"
		if !starts(quote) {
			quote = string(rest[:3])
		}
		inside, next, err := until(src, at+len(quote), quote)
		return tokenOr(token{kind: quoted, text: inside}, err), next
	case starts("#2A("):
		return token{kind: nothing}, at + len("#2A")
	case starts("//") || starts("-- ") || starts(";;") || starts("% ") || starts("%%") || starts("! ") || starts("#") && !starts("#(") && !starts("#["):
		line, _ := src.LineAt(at)
		return token{kind: nothing}, at + len(line)
	case rest[0] == '"' || rest[0] == '\'' && !starts("'("):
		t, size := scanString(rest)
		if t.kind != quoted { // its end may be yet to come
			t, size = scanString(src.From(at))
		}
		return t, at + size
	case starts("=>"):
		return token{kind: ':'}, at + 2
	case rest[0] == '=':
		return token{kind: ':'}, at + 1
	case strings.IndexByte("[]{}(),;|:", rest[0]) >= 0:
		return token{kind: rest[0]}, at + 1
	}
	size := bytes.IndexFunc(rest, endsWord)
	if size < 0 {
		rest = src.From(at)
		size = bytes.IndexFunc(rest, endsWord)
		if size < 0 {
			size = len(rest)
		}
	}
	if char, width := utf8.DecodeRune(rest); size == 0 && width > 1 { // an input method's comma or bracket, or a wide space
		if sign := text.Clean(string(char)); strings.ContainsAny(sign, "[]{}(),;|:") {
			return token{kind: sign[0]}, at + width
		}
		return token{kind: nothing}, at + width
	}
	name := text.Trim(text.Clean(string(rest[:size])))
	switch {
	case size > text.MaxLine:
		return tokenOr(token{}, errLongText), at
	case name == "" || len(name) < 7 && text.IsOneOf(name, `& \ + @ ... new list vector Just Some`):
		return token{kind: nothing}, at + max(size, 1)
	}
	return tokenOr(token{kind: word, text: name}, draft.ControlFault(name)), at + size
}

// asideLength measures what leaves a cell or a row as it is: a cast, a call such as
// .split(" "), or a short comment in Pascal. It returns 0 if rest starts with none.
func asideLength(rest []byte) int {
	const longest = 30
	head := string(rest[:min(len(rest), longest)])
	if kind, isCast := strings.CutPrefix(head, "as "); isCast {
		return len("as ") + max(strings.IndexFunc(kind, endsWord), 0)
	}
	aside, after, closes := strings.Cut(head, ")")
	after = strings.TrimPrefix(after, " ")
	isComment := strings.HasPrefix(aside, "(*") && strings.HasSuffix(aside, " *") && text.HasWord(aside)
	method, arguments, opens := strings.Cut(aside, "(")
	isCall := opens && len(method) > 1 && text.All(method[1:], text.IsLetter) && !strings.ContainsAny(arguments, "([{123456789")
	isType := method == "" && text.HasWord(aside) && text.IsLetter(rune(aside[1])) && !strings.ContainsAny(arguments, `(,;="'`)
	isCast := isType && after != "" && (text.IsNumeral(rune(after[0])) || strings.HasPrefix(after, "-1") || after[0] == '{' && strings.HasSuffix(aside, "]"))
	if !closes || strings.ContainsAny(aside, "\r\n") || !isComment && !isCall && !isCast {
		return 0
	}
	return len(aside) + 1
}

func endsWord(char rune) bool {
	if char >= utf8.RuneSelf {
		char, _ = utf8.DecodeRuneInString(text.Clean(string(char)))
	}
	return strings.ContainsRune(",[]{}();|:=\"'`#/ \t\r\n", char)
}

func tokenOr(t token, err error) token {
	if err != nil {
		return token{kind: fault, err: err}
	}
	return t
}

// until returns the text up to a closing sign, which may be on a later line.
func until(src *text.Source, at int, closing string) (inside string, next int, _ error) {
	for from := at; ; {
		rest := src.Unread()
		if i := bytes.Index(rest[from:], []byte(closing)); i >= 0 {
			return string(rest[at : from+i]), from + i + len(closing), nil
		}
		from = max(at, len(rest)-len(closing))
		if len(rest)-at > text.MaxLine || !src.Fill() {
			return "", len(rest), draft.SyntaxFault("the list breaks off: %s is missing", closing)
		}
	}
}

// scanString reads a string that ends on its line. A lone apostrophe is some other sign.
func scanString(rest []byte) (token, int) {
	for i := 1; i < len(rest) && !text.IsLineEnd(rest[i]); i++ {
		switch {
		case i > text.MaxLine:
			return tokenOr(token{}, errLongText), 0
		case rest[i] == '\\' && i+1 < len(rest) && !text.IsLineEnd(rest[i+1]):
			i++
		case rest[i] == rest[0]:
			return token{kind: quoted, text: unescaped(string(rest[1:i]), rest[0])}, i + 1
		}
	}
	if rest[0] == '\'' {
		return token{kind: nothing}, 1
	}
	return tokenOr(token{}, draft.SyntaxFault("the list breaks off inside a string")), 0
}

func unescaped(s string, quote byte) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	var asJSON string
	if json.Unmarshal([]byte(`"`+s+`"`), &asJSON) == nil { // it knows the pairs that spell an emoji
		return asJSON
	}
	var plain []rune
	for s != "" {
		char, _, rest, err := strconv.UnquoteChar(s, quote)
		if err != nil { // an escape that Go lacks, such as \/
			rest = s[1:]
		} else {
			plain = append(plain, char)
		}
		s = rest
	}
	return string(plain)
}
