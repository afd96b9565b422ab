package settings

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/ninefold/ninefold/internal/game"
)

// withPreset returns the defaults of a preset. What suits the player's eyes,
// ears and hands, and not their skill, stays as it was.
func (s Settings) withPreset(preset Preset) Settings {
	next := Settings{
		Preset: preset, Chosen: s.Chosen,
		OnClash: game.Refuse, TidyNotes: true, Candidates: CandidatesOff, InputOrder: CellFirst,
		HighlightPeers: true, HighlightDigits: true, ShowRemaining: true, ShowClock: true, ShowScore: true,
		Sound: s.Sound, Theme: s.Theme, KeypadSide: s.KeypadSide, KeypadShape: s.KeypadShape,
		Symbols: s.Symbols, LettersPastNine: s.LettersPastNine, Language: s.Language,
		Player: s.Player, SiteAddress: s.SiteAddress,
		LargePrint: s.LargePrint && s.Preset != PresetSimple,
	}
	switch preset {
	case PresetSimple:
		next.LargePrint, next.ShowClock, next.ShowScore = true, false, false
		next.CellsInWords, next.ShortMenu = true, true
	case PresetExpert:
		next.OnClash, next.ExpertTools = game.Mark, true
	}
	return next
}

// Picking returns the settings once a preset is picked. With keepOwn, whatever the
// player had set apart from the last preset stays. Own remembers it, since it may
// happen to be the new preset's default: Large print outlasts a visit to Simple.
func (s Settings) Picking(preset Preset, keepOwn bool) Settings {
	next := s.withPreset(preset)
	next.Chosen = true
	if !keepOwn {
		return next
	}
	values, kept := s.byName(), map[string]json.RawMessage{}
	next.Own = s.ownChoices()
	for _, name := range next.Own {
		kept[name] = values[name]
	}
	recode(kept, &next)
	return next
}

// ownChoices names, in order, the settings that are in Own or differ from the preset's.
func (s Settings) ownChoices() (names []string) {
	preset := s.presetDefaults()
	for name, value := range s.byName() {
		listed := slices.Contains(s.Own, name) && name != "preset" && name != "chosen"
		if name != "own" && (listed || !bytes.Equal(value, preset[name])) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// ownSince brings the list in before.Own, if there is one, up to date with what has changed since.
func (s Settings) ownSince(before Settings) []string {
	if len(before.Own) == 0 {
		return nil
	}
	now, then := s.byName(), before.byName()
	s.Own = slices.DeleteFunc(slices.Clone(before.Own), func(name string) bool { return !bytes.Equal(now[name], then[name]) })
	return s.ownChoices()
}

// presetDefaults returns the settings as their preset alone would have them, by name.
func (s Settings) presetDefaults() map[string]json.RawMessage {
	s.LargePrint = false
	return s.withPreset(s.Preset).byName()
}

// byName returns each setting in JSON, under its JSON name.
func (s Settings) byName() (values map[string]json.RawMessage) {
	recode(s, &values)
	return values
}

// recode copies settings between a struct and a map of its fields, which cannot fail.
func recode(from, to any) {
	data, _ := json.Marshal(from)
	_ = json.Unmarshal(data, to)
}
