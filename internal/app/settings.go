package app

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"

	"github.com/ninefold/ninefold/internal/game"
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

	// Player is the name last put to a score.
	Player string `json:"player"`
	// SiteAddress is the http or https address that shared links lead to, or empty.
	SiteAddress string `json:"siteAddress"`
	// Own names the player's own choices that were kept when the preset was picked.
	Own []string `json:"own,omitempty" ts:"(keyof Settings)[]"`
}

func defaultSettings() Settings {
	return Settings{Sound: true, Theme: ThemeSystem, KeypadSide: KeypadRight, KeypadShape: KeypadPhone}.withPreset(PresetStandard)
}

func (s Settings) rules() game.Rules {
	return game.Rules{OnClash: s.OnClash, FlagWrong: s.FlagWrong, TidyNotes: s.TidyNotes, ProtectEntries: s.ProtectEntries}
}

func (s Settings) check() error {
	return cmp.Or(
		oneOf("preset", s.Preset, PresetSimple, PresetStandard, PresetExpert),
		oneOf("onClash", s.OnClash, game.Refuse, game.Block, game.Mark, game.Silent),
		oneOf("candidates", s.Candidates, CandidatesOff, CandidatesCell, CandidatesAll),
		oneOf("inputOrder", s.InputOrder, CellFirst, DigitFirst),
		oneOf("theme", s.Theme, ThemeSystem, ThemeLight, ThemeDark, ThemeContrast),
		oneOf("keypadSide", s.KeypadSide, KeypadRight, KeypadLeft),
		oneOf("keypadShape", s.KeypadShape, KeypadPhone, KeypadCalculator, KeypadColumn, KeypadColumnUp),
		checkSiteAddress(s.SiteAddress),
	)
}

// checkSiteAddress keeps a shared link from being anything but a web address.
func checkSiteAddress(address string) error {
	const longest = 500
	scheme, rest, _ := strings.Cut(address, "://")
	isWeb := strings.EqualFold(scheme, "https") || strings.EqualFold(scheme, "http")
	if address == "" || isWeb && rest != "" && !strings.Contains(address, " ") && oneLine(address, longest) == address {
		return nil
	}
	return badRequest("the site address must begin with https:// or http:// and have no spaces")
}

// readSettings reads stored settings. Any that they lack have their defaults.
func readSettings(data []byte) (Settings, error) {
	s := defaultSettings()
	if err := json.Unmarshal(data, &s); err != nil {
		return defaultSettings(), err
	}
	if err := s.check(); err != nil {
		return defaultSettings(), err
	}
	s.Player = oneLine(s.Player, maxName)
	return s, nil
}

func (c *call) settings() (Settings, error) {
	if c.chosen == nil {
		data, err := c.app.options.Store.Value(c.storeCtx, keySettings)
		if err != nil {
			return Settings{}, storeError{err}
		}
		// Settings that are absent or unreadable must not keep the player from the games.
		settings, _ := readSettings(data)
		c.chosen = &settings
	}
	return *c.chosen, nil
}

func (c *call) setSettings(s Settings) error {
	if err := c.app.options.Store.SetValue(c.storeCtx, keySettings, marshal(s)); err != nil {
		return storeError{err}
	}
	c.chosen = &s
	return nil
}

func (cmd settingsCommand) run(c *call) error {
	s, err := c.settings()
	if err != nil {
		return err
	}
	if cmd.Preset != "" {
		s = s.picking(cmd.Preset, cmd.KeepOwn)
	}
	before := s
	if cmd.Change != nil {
		s.Own = nil // or decoding could write into the list that before shares
		change := json.NewDecoder(bytes.NewReader(cmd.Change))
		change.DisallowUnknownFields()
		if err := change.Decode(&s); err != nil {
			return badRequest("%v", err)
		}
		s.Own = s.ownSince(before)
	}
	s.Player, s.SiteAddress = oneLine(s.Player, maxName), strings.TrimSpace(s.SiteAddress)
	if err := s.check(); err != nil {
		return err
	}
	return c.setSettings(s)
}
