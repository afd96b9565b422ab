package app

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
		Player: s.Player, SiteAddress: s.SiteAddress,
		LargePrint: s.LargePrint && s.Preset != PresetSimple,
	}
	switch preset {
	case PresetSimple:
		next.LargePrint, next.ShowClock, next.ShowScore = true, false, false
	case PresetExpert:
		next.OnClash, next.ExpertTools = game.Mark, true
	}
	return next
}

// picking returns the settings once a preset is picked. With keepOwn, whatever the
// player had set apart from the last preset stays. Own remembers it, since it may
// happen to be the new preset's default: Large print outlasts a visit to Simple.
func (s Settings) picking(preset Preset, keepOwn bool) Settings {
	next := s.withPreset(preset)
	next.Chosen = true
	if !keepOwn {
		return next
	}
	values, defaults, kept := s.byName(), s.presetDefaults(), map[string]json.RawMessage{}
	for name, value := range values {
		if name != "own" && (slices.Contains(s.Own, name) || !bytes.Equal(value, defaults[name])) {
			kept[name], next.Own = value, append(next.Own, name)
		}
	}
	slices.Sort(next.Own)
	_ = json.Unmarshal(marshal(kept), &next) // they are the fields of a Settings
	next.Preset, next.Chosen = preset, true
	return next
}

// stillOwn returns before.Own without what has since been changed to the preset's default.
func (s Settings) stillOwn(before Settings) []string {
	now, then, defaults := s.byName(), before.byName(), s.presetDefaults()
	return slices.DeleteFunc(slices.Clone(before.Own), func(name string) bool {
		return !bytes.Equal(now[name], then[name]) && bytes.Equal(now[name], defaults[name])
	})
}

// presetDefaults returns the settings as their preset alone would have them, by name.
func (s Settings) presetDefaults() map[string]json.RawMessage {
	s.LargePrint = false
	return s.withPreset(s.Preset).byName()
}

// byName returns each setting in JSON, under its JSON name.
func (s Settings) byName() (values map[string]json.RawMessage) {
	_ = json.Unmarshal(marshal(s), &values) // a struct is an object
	return values
}
