package words

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-playground/locales"

	"github.com/ninefold/ninefold/draw"
)

// The groups of a file that are not the engine's messages.
const (
	pageGroup   = "page"   // the page's own messages
	genderGroup = "gender" // the gender of each kind of house and each rule
)

// Catalogue is the texts of one language.
type Catalogue struct {
	tag      string
	wordings map[string][]wording // by id
	genders  map[string]string    // by kind of house or rule
	locale   locales.Translator
	// fallback says what a translation lacks.
	fallback *Catalogue

	symbols      draw.Symbols
	cellsInWords bool
}

// wording is one text of a message.
type wording struct {
	tags []string
	// parts has one more item than gaps, which stand between them.
	parts []string
	gaps  []gap
}

// gap is {{name}} or {{name, form, form}}.
type gap struct {
	name  string
	forms []string
}

func parse(data []byte, language Language) (*Catalogue, error) {
	var groups map[string]any
	if err := json.Unmarshal(data, &groups); err != nil {
		return nil, err
	}
	c := &Catalogue{tag: language.Tag, wordings: map[string][]wording{}, genders: map[string]string{}, locale: language.locale()}
	genders, _ := groups[genderGroup].(map[string]any)
	for name, gender := range genders {
		c.genders[name] = fmt.Sprint(gender)
	}
	delete(groups, genderGroup)
	delete(groups, pageGroup)
	return c, c.add("", groups)
}

// add takes in a group of texts. An id is the path to its text, joined by dots.
func (c *Catalogue) add(prefix string, group map[string]any) error {
	for _, key := range slices.Sorted(maps.Keys(group)) {
		switch value := group[key].(type) {
		case map[string]any:
			if err := c.add(prefix+key+".", value); err != nil {
				return err
			}
		case string:
			v, closed := parseText(value)
			if !closed {
				return fmt.Errorf("%s%s has {{ without }}", prefix, key)
			}
			nameAndTags := strings.Split(key, "_")
			id := prefix + nameAndTags[0]
			v.tags = nameAndTags[1:]
			c.wordings[id] = append(c.wordings[id], v)
		default:
			return fmt.Errorf("%s%s is neither a text nor a group", prefix, key)
		}
	}
	return nil
}

func parseText(text string) (v wording, closed bool) {
	pieces := strings.Split(text, "{{")
	v.parts = []string{pieces[0]}
	for _, piece := range pieces[1:] {
		inside, after, closed := strings.Cut(piece, "}}")
		if !closed {
			return v, false
		}
		fields := strings.Split(strings.ReplaceAll(inside, " ", ""), ",")
		v.gaps = append(v.gaps, gap{fields[0], fields[1:]})
		v.parts = append(v.parts, after)
	}
	return v, true
}

// IDs returns the id of every message, in no order.
func (c *Catalogue) IDs() []string { return slices.Collect(maps.Keys(c.wordings)) }

// Tag returns that of the catalogue's language, such as "pl".
func (c *Catalogue) Tag() string { return c.tag }

// IsEnglish reports whether the catalogue is in the language of the library's own texts.
func (c *Catalogue) IsEnglish() bool { return c.tag == englishTag }

// WithCellsInWords returns a catalogue that writes a cell as "row 4, column 7" instead of r4c7.
func (c *Catalogue) WithCellsInWords(inWords bool) *Catalogue {
	changed := *c
	changed.cellsInWords = inWords
	return &changed
}
