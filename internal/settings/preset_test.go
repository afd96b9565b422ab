package settings

import (
	"testing"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

func TestPickingAPresetKeepsThePlayersOwnChoicesIfAsked(t *testing.T) {
	s, err := defaults().With([]byte(`{"mouseSteps":true,"onClash":"block","largePrint":true,"theme":"dark"}`))
	expect.NoError(t, err)
	for _, preset := range []Preset{PresetSimple, PresetExpert, PresetStandard} {
		s = s.Picking(preset, true)
		expect.Equal(t, "own choices", []any{s.Own, s.MouseSteps, s.OnClash, s.LargePrint, s.Theme},
			[]any{[]string{"largePrint", "mouseSteps", "onClash"}, true, game.Block, true, ThemeDark})
		expect.Equal(t, "the preset's", []any{s.Preset, s.ShowClock, s.ExpertTools}, []any{preset, preset != PresetSimple, preset == PresetExpert})
	}
	s, err = s.With([]byte(`{"onClash":"refuse","hoverTyping":true}`))
	expect.NoError(t, err)
	expect.Equal(t, "own choices after a change", s.Own, []string{"hoverTyping", "largePrint", "mouseSteps"})
	expect.Equal(t, "a choice taken back follows the preset", s.Picking(PresetExpert, true).OnClash, game.Mark)

	s = s.Picking(PresetStandard, false)
	expect.Equal(t, "a preset alone", []any{len(s.Own), s.MouseSteps, s.OnClash}, []any{0, false, game.Refuse})
}

func TestAPresetsDefaultsAreNotThePlayersOwn(t *testing.T) {
	s := defaults().Picking(PresetSimple, true).Picking(PresetStandard, true)
	expect.Equal(t, "own, large print and clock", []any{len(s.Own), s.LargePrint, s.ShowClock}, []any{0, false, true})
}
