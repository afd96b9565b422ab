import { state } from "../engine/client";
import { readHouses, readMarks, readSummary } from "../game/reading";
import { hasCages, readSums } from "../killer/sums";
import { t } from "../text";
import { kindName } from "../text/board";
import { Item } from "../ui/Button";
import { closing, Dialog } from "../ui/Dialog";

/** The buttons for what the keys R, L, B, D, K, T and S read out. */
export function ReadAloud() {
  const kinds = [...new Set(state.value?.game.layout.houses.map(({ kind }) => kind))];
  return (
    <Dialog title={t("menu.read")} width="narrow">
      <div>
        {kinds.map((kind) => (
          <Item
            key={kind}
            icon="speak"
            label={t("menu.readHouse", { kind: kindName(kind) })}
            onClick={closing(() => readHouses(kind))}
          />
        ))}
        {state.value?.game.layout.marks && (
          <Item icon="speak" label={t("menu.readMarks")} onClick={closing(readMarks)} />
        )}
        {hasCages.value && (
          <Item icon="speak" label={t("killer.read")} onClick={closing(readSums)} />
        )}
        <Item icon="speak" label={t("menu.readSummary")} onClick={closing(readSummary)} />
      </div>
    </Dialog>
  );
}
