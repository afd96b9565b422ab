import { focusBoard } from "../board/Board";
import { changeSettings } from "../engine/settings";
import { reportTrouble, say } from "../game/feedback";
import type { Preset } from "../protocol.gen";
import { go } from "../stage/go";
import { t, texts } from "../text";
import { arrangement } from "../ui/appearance";
import { Button } from "../ui/Button";
import { optionsOf } from "../ui/fields";

/** The one first choice. It stands beside a board that is ready, and goes with the first move. */
export function Welcome() {
  const choose = async (preset: Preset) => {
    if (reportTrouble(await changeSettings({ preset, chosen: true }))) return;
    say(t("play.presetChosen", { preset: t(`settings.presets.${preset}`) }));
    focusBoard();
  };
  if (arrangement.value !== "desk") {
    return (
      <div class="welcome-brief">
        <Button look="plain" icon="settings" onClick={() => go("settings")}>
          {t("play.welcomeBrief")}
        </Button>
      </div>
    );
  }
  return (
    <div class="welcome">
      <h3>{t("settings.preset")}</h3>
      <div>
        {optionsOf(texts("settings.presets"), texts("settings.presetsBrief")).map(
          ({ value, label, detail }) => (
            <button key={value} type="button" class="option" onClick={() => choose(value)}>
              {label} <small>{detail}</small>
            </button>
          ),
        )}
      </div>
    </div>
  );
}
