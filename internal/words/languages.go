package words

import (
	"context"
	_ "embed" // the English catalogue
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/go-playground/locales"
	"github.com/go-playground/locales/de"
	"github.com/go-playground/locales/en"
	"github.com/go-playground/locales/es"
	"github.com/go-playground/locales/fr"
	"github.com/go-playground/locales/pl"
	"github.com/go-playground/locales/sk"
	"github.com/go-playground/locales/sv"
)

// Language is a language that has a catalogue, TAG.json.
type Language struct {
	Tag string `json:"tag"`
	// Name is what its speakers call it.
	Name string `json:"name"`
	// locale has its rules for plurals and numbers. They come from a library with a package
	// for each language, since golang.org/x/text would add more to the site's download.
	locale func() locales.Translator
}

const englishTag = "en"

var languages = []Language{
	{englishTag, "English", en.New},
	{"de", "Deutsch", de.New},
	{"es", "Español", es.New},
	{"fr", "Français", fr.New},
	{"pl", "Polski", pl.New},
	{"sk", "Slovenčina", sk.New},
	{"sv", "Svenska", sv.New},
}

// Languages returns every language, English first.
func Languages() []Language { return slices.Clone(languages) }

// Tags returns the tag of every language, English first.
func Tags() []string {
	tags := make([]string, len(languages))
	for i, language := range languages {
		tags[i] = language.Tag
	}
	return tags
}

func languageOf(tag string) (Language, error) {
	i := slices.Index(Tags(), tag)
	if i < 0 {
		return Language{}, fmt.Errorf("unknown language %.20q: the languages are %s", tag, strings.Join(Tags(), ", "))
	}
	return languages[i], nil
}

//go:embed en.json
var englishFile string

// English returns the catalogue from which the others are translated.
func English() *Catalogue { return english() }

var english = sync.OnceValue(func() *Catalogue {
	c, err := parse([]byte(englishFile), languages[0])
	if err != nil {
		panic(err) // the file is embedded, and tested
	}
	return c
})

// translations has each *Catalogue that has been parsed, by its tag.
var translations sync.Map

// Of returns the catalogue of a language. The empty tag stands for English.
func Of(tag string) (*Catalogue, error) {
	if tag == "" || tag == englishTag {
		return English(), nil
	}
	if c, ok := translations.Load(tag); ok {
		return c.(*Catalogue), nil
	}
	data, err := File(tag)
	if err != nil {
		return nil, err
	}
	return Load(tag, data)
}

// File returns a language's catalogue as it is written, with the page's messages.
func File(tag string) ([]byte, error) {
	if _, err := languageOf(tag); err != nil {
		return nil, err
	}
	if tag == englishTag {
		return []byte(englishFile), nil
	}
	data, err := translationFiles.ReadFile(tag + ".json")
	if err != nil {
		return nil, fmt.Errorf("the catalogue of the language %s has not been loaded", tag)
	}
	return data, nil
}

// Load reads the file of a translation, which [Of] returns from then on. The site's
// programs embed none, and are handed the one in use.
func Load(tag string, data []byte) (*Catalogue, error) {
	language, err := languageOf(tag)
	if err != nil {
		return nil, err
	}
	c, err := parse(data, language)
	if err != nil {
		return nil, fmt.Errorf("%s.json: %w", tag, err)
	}
	c.fallback = English()
	translations.Store(tag, c)
	return c, nil
}

type contextKey struct{}

// NewContext returns a context for work whose answer is wanted in a catalogue's words.
func NewContext(ctx context.Context, c *Catalogue) context.Context {
	return context.WithValue(ctx, contextKey{}, c)
}

// FromContext returns the catalogue that [NewContext] was given, or else the English one.
func FromContext(ctx context.Context) *Catalogue {
	if c, ok := ctx.Value(contextKey{}).(*Catalogue); ok {
		return c
	}
	return English()
}
