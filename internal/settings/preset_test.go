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

func TestSimpleHasAShortMenuAndCellsInWords(t *testing.T) {
	storedByTheFirstRelease := []byte(`{"preset":"simple","chosen":true,"largePrint":true,"showClock":false,"showScore":false}`)
	read, err := Read(storedByTheFirstRelease)
	expect.NoError(t, err)
	for how, s := range map[string]Settings{
		"picked": defaults().Picking(PresetSimple, true), "read": read, "restored": defaults().Restoring(storedByTheFirstRelease),
	} {
		expect.Equal(t, how, []bool{s.ShortMenu, s.CellsInWords}, []bool{true, true})
		s = s.Picking(PresetStandard, true)
		expect.Equal(t, how+", and then Standard", []bool{s.ShortMenu, s.CellsInWords}, []bool{false, false})
	}
	s, err := Read([]byte(`{"preset":"simple","shortMenu":false}`))
	expect.NoError(t, err)
	expect.Equal(t, "the long menu by choice", []bool{s.ShortMenu, s.CellsInWords}, []bool{false, true})
}

func TestTheLanguageIsAnyTagAndOutlastsAPreset(t *testing.T) {
	s, err := defaults().With([]byte(`{"language":"pt-BR"}`))
	expect.NoError(t, err)
	expect.Equal(t, "language", s.Picking(PresetSimple, false).Language, "pt-BR")
	expect.Equal(t, "language after an older backup", s.Restoring([]byte(`{"theme":"dark"}`)).Language, "pt-BR")
	if _, err := s.With([]byte(`{"language":"s/../v"}`)); err == nil {
		t.Error("a path was taken for a language")
	}
}
