// Package settings has the player's choices and their presets. Their JSON form is
// both what is stored and what the page gets. Begin with [Read].
package settings

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"strings"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/sudoku"
)

// Preset is the one choice that sets the defaults of the other settings.
type Preset string

// The presets.
const (
	PresetSimple   Preset = "simple"
	PresetStandard Preset = "standard"
	PresetExpert   Preset = "expert"
)

// Theme is the page's colours.
type Theme string

// The themes.
const (
	ThemeSystem   Theme = "system"
	ThemeLight    Theme = "light"
	ThemeDark     Theme = "dark"
	ThemeContrast Theme = "contrast"
)

// InputOrder says which the player chooses first.
type InputOrder string

// The orders of input.
const (
	CellFirst  InputOrder = "cell-first"
	DigitFirst InputOrder = "digit-first"
)

// Candidates says where possible digits are shown.
type Candidates string

// The places for possible digits.
const (
	CandidatesOff  Candidates = "off"
	CandidatesCell Candidates = "cell" // in the selected cell
	CandidatesAll  Candidates = "all"
)

// KeypadSide is the side of the board on which the keypad stands.
type KeypadSide string

// The sides.
const (
	KeypadRight KeypadSide = "right"
	KeypadLeft  KeypadSide = "left"
)

// KeypadShape is the arrangement of the keypad beside the board.
type KeypadShape string

// The arrangements.
const (
	KeypadPhone      KeypadShape = "phone"      // 3x3, with 1 at the top
	KeypadCalculator KeypadShape = "calculator" // 3x3, with 1 at the bottom
	KeypadColumn     KeypadShape = "column"     // 1 at the top
	KeypadColumnUp   KeypadShape = "column-up"  // 1 at the bottom
)

// Symbols is what stands for the digits.
type Symbols string

// The symbols.
const (
	SymbolsDigits  Symbols = "digits"
	SymbolsLetters Symbols = "letters"
	SymbolsShapes  Symbols = "shapes"
)

// Settings is the player's choices, which hold for every game.
type Settings struct {
	Preset Preset `json:"preset"`
	// Chosen says that the player has picked a preset, and need not be asked.
	Chosen bool `json:"chosen"`

	OnClash        game.ClashRule `json:"onClash"`
	FlagWrong      bool           `json:"flagWrong"` // flags entries that differ from the solution
	TidyNotes      bool           `json:"tidyNotes"` // an entry clears its digit from its peers' notes
	ProtectEntries bool           `json:"protectEntries"`
	Candidates     Candidates     `json:"candidates"`

	InputOrder  InputOrder `json:"inputOrder"`
	MouseSteps  bool       `json:"mouseSteps"`
	HoverTyping bool       `json:"hoverTyping"` // a typed digit goes into the cell under the pointer
	ExpertTools bool       `json:"expertTools"` // centre notes, colours and several cells at once

	HighlightPeers  bool        `json:"highlightPeers"`
	HighlightDigits bool        `json:"highlightDigits"`
	ShowRemaining   bool        `json:"showRemaining"`
	ShowClock       bool        `json:"showClock"`
	ShowScore       bool        `json:"showScore"`
	Sound           bool        `json:"sound"`
	Theme           Theme       `json:"theme"`
	LargePrint      bool        `json:"largePrint"`
	KeypadSide      KeypadSide  `json:"keypadSide"`
	KeypadShape     KeypadShape `json:"keypadShape"`
	// Symbols holds wherever a puzzle's size and rules allow it.
	Symbols Symbols `json:"symbols"`
	// LettersPastNine shows the digits 10 to 16 as A to G.
	LettersPastNine bool `json:"lettersPastNine"`
	// CellsInWords has hints say "row 4, column 7" in place of r4c7.
	CellsInWords bool `json:"cellsInWords"`
	// ShortMenu keeps all but the everyday items of the menu behind one more press.
	ShortMenu bool `json:"shortMenu"`
	// Language is a tag such as "sv", or empty to follow the browser.
	Language string `json:"language"`

	// Player is the name last put to a score.
	Player string `json:"player"`
	// SiteAddress is the http or https address that shared links lead to, or empty.
	SiteAddress string `json:"siteAddress"`
	// Own names the player's own choices that were kept when the preset was picked.
	Own []string `json:"own,omitempty" ts:"(keyof Settings)[]"`
}

func defaults() Settings {
	s := Settings{Sound: true, Theme: ThemeSystem, KeypadSide: KeypadRight, KeypadShape: KeypadPhone, Symbols: SymbolsDigits}
	return s.withPreset(PresetStandard)
}

// ForNewPlayer returns the defaults, with the language and site address of the player who adds another.
func (s Settings) ForNewPlayer() Settings {
	fresh := defaults()
	fresh.Language, fresh.SiteAddress = s.Language, s.SiteAddress
	return fresh
}

// Untouched reports whether these are still the settings of a new player.
func (s Settings) Untouched() bool { return reflect.DeepEqual(s, s.ForNewPlayer()) }

// Rules returns the choices that decide what a move does.
func (s Settings) Rules() game.Rules {
	return game.Rules{OnClash: s.OnClash, FlagWrong: s.FlagWrong, TidyNotes: s.TidyNotes, ProtectEntries: s.ProtectEntries}
}

// SymbolsFor returns how a layout's digits are shown.
func (s Settings) SymbolsFor(l *sudoku.Layout) draw.Symbols {
	switch {
	case s.Symbols == SymbolsLetters && draw.Letters.Check(l) == nil:
		return draw.Letters
	case s.Symbols == SymbolsShapes && draw.Shapes.Check(l) == nil:
		return draw.Shapes
	case s.LettersPastNine:
		return draw.Digits
	}
	return draw.Numbers
}

func (s Settings) check() error {
	return cmp.Or(
		validate.OneOf("preset", s.Preset, PresetSimple, PresetStandard, PresetExpert),
		validate.OneOf("onClash", s.OnClash, game.Refuse, game.Block, game.Mark, game.Silent),
		validate.OneOf("candidates", s.Candidates, CandidatesOff, CandidatesCell, CandidatesAll),
		validate.OneOf("inputOrder", s.InputOrder, CellFirst, DigitFirst),
		validate.OneOf("theme", s.Theme, ThemeSystem, ThemeLight, ThemeDark, ThemeContrast),
		validate.OneOf("keypadSide", s.KeypadSide, KeypadRight, KeypadLeft),
		validate.OneOf("keypadShape", s.KeypadShape, KeypadPhone, KeypadCalculator, KeypadColumn, KeypadColumnUp),
		validate.OneOf("symbols", s.Symbols, SymbolsDigits, SymbolsLetters, SymbolsShapes),
		checkLanguage(s.Language),
		checkSiteAddress(s.SiteAddress),
	)
}

// checkLanguage takes any tag, since a later release may have stored one that this one lacks.
func checkLanguage(tag string) error {
	const longest = 35
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
	if len(tag) > longest || strings.Trim(tag, allowed) != "" {
		return validate.Errorf("the language %.40q is not a tag such as sv", tag)
	}
	return nil
}

// checkSiteAddress keeps a shared link from being anything but a web address.
func checkSiteAddress(address string) error {
	const longest = 500
	scheme, rest, _ := strings.Cut(address, "://")
	isWeb := strings.EqualFold(scheme, "https") || strings.EqualFold(scheme, "http")
	if address == "" || isWeb && rest != "" && !strings.Contains(address, " ") && validate.OneLine(address, longest) == address {
		return nil
	}
	return validate.Errorf("the site address must begin with https:// or http:// and have no spaces")
}

// Read reads stored settings. Any that they lack have their defaults, and after an error all have.
func Read(data []byte) (Settings, error) { return defaults().overlaid(data) }

// overlaid returns s with the stored settings in place of its own. The first release stored
// no CellsInWords or ShortMenu, so where they are missing they follow the stored preset.
func (s Settings) overlaid(stored []byte) (Settings, error) {
	var head struct{ Preset Preset }
	if err := json.Unmarshal(stored, &head); err != nil {
		return defaults(), err
	}
	if head.Preset != "" && head.Preset != s.Preset {
		preset := s.withPreset(head.Preset)
		s.CellsInWords, s.ShortMenu = preset.CellsInWords, preset.ShortMenu
	}
	s.Own = nil
	if err := json.Unmarshal(stored, &s); err != nil {
		return defaults(), err
	}
	if err := s.check(); err != nil {
		return defaults(), err
	}
	s.Player = validate.OneLine(s.Player, validate.MaxName)
	return s, nil
}

// With returns the settings after a change in JSON, which may be nil, if they are then valid.
func (s Settings) With(change json.RawMessage) (Settings, error) {
	if change != nil {
		before := s
		s.Own = nil // or decoding could write into the list that before shares
		decoder := json.NewDecoder(bytes.NewReader(change))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&s); err != nil {
			return before, validate.Errorf("%v", err)
		}
		s.Own = s.ownSince(before)
	}
	s.Player, s.SiteAddress = validate.OneLine(s.Player, validate.MaxName), strings.TrimSpace(s.SiteAddress)
	return s, s.check()
}

// Restoring returns the settings once a backup's are taken, unless those are damaged. It erases
// nothing that the backup was never told: a setting that came after its release, or the site
// address, of which the site has no need.
func (s Settings) Restoring(stored []byte) Settings {
	backup, err := s.overlaid(stored)
	if err != nil {
		return s
	}
	backup.SiteAddress = cmp.Or(backup.SiteAddress, s.SiteAddress)
	backup.Player = cmp.Or(backup.Player, s.Player)
	backup.Chosen = backup.Chosen || s.Chosen
	return backup
}
