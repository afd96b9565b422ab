package app

import (
	"testing"

	"github.com/ninefold/ninefold/internal/game"
)

func TestPickingAPresetKeepsThePlayersOwnChoicesIfAsked(t *testing.T) {
	p := newPage(t)
	p.set(`{"mouseSteps":true,"onClash":"block","largePrint":true,"theme":"dark"}`)
	for _, preset := range []Preset{PresetSimple, PresetExpert, PresetStandard} {
		s := p.do(settingsCommand{Preset: preset, KeepOwn: true}).State.Settings
		equal(t, "own choices", []any{s.Own, s.MouseSteps, s.OnClash, s.LargePrint, s.Theme},
			[]any{[]string{"largePrint", "mouseSteps", "onClash"}, true, game.Block, true, ThemeDark})
		equal(t, "the preset's", []any{s.Preset, s.ShowClock, s.ExpertTools}, []any{preset, preset != PresetSimple, preset == PresetExpert})
	}
	p.set(`{"onClash":"refuse","hoverTyping":true}`)
	equal(t, "own choices after a change", p.state.Settings.Own, []string{"hoverTyping", "largePrint", "mouseSteps"})
	equal(t, "a choice taken back follows the preset", p.do(settingsCommand{Preset: PresetExpert, KeepOwn: true}).State.Settings.OnClash, game.Mark)

	s := p.do(settingsCommand{Preset: PresetStandard}).State.Settings
	equal(t, "a preset alone", []any{len(s.Own), s.MouseSteps, s.OnClash}, []any{0, false, game.Refuse})
}

func TestAPresetsDefaultsAreNotThePlayersOwn(t *testing.T) {
	p := newPage(t)
	p.do(settingsCommand{Preset: PresetSimple, KeepOwn: true})
	s := p.do(settingsCommand{Preset: PresetStandard, KeepOwn: true}).State.Settings
	equal(t, "own, large print and clock", []any{len(s.Own), s.LargePrint, s.ShowClock}, []any{0, false, true})
}
