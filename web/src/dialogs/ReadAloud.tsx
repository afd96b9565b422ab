import { state } from "../engine/client";
import { readHouses, readMarks, readSummary } from "../game/reading";
import { hasCages, readSums } from "../killer/sums";
import { t } from "../text";
import { kindName } from "../text/board";
import { Item } from "../ui/Button";
import { closeDialog, Dialog } from "../ui/Dialog";

/** The buttons for what the keys R, L, B, D, K, T and S read out. */
export function ReadAloud() {
  const kinds = [...new Set(state.value?.game.layout.houses.map(({ kind }) => kind))];
  const read = (reading: () => void) => () => {
    closeDialog();
    reading();
  };
  return (
    <Dialog title={t("menu.read")} width="narrow">
      <div>
        {kinds.map((kind) => (
          <Item
            key={kind}
            icon="speak"
            label={t("menu.readHouse", { kind: kindName(kind) })}
            onClick={read(() => readHouses(kind))}
          />
        ))}
        {state.value?.game.layout.marks && (
          <Item icon="speak" label={t("menu.readMarks")} onClick={read(readMarks)} />
        )}
        {hasCages.value && <Item icon="speak" label={t("killer.read")} onClick={read(readSums)} />}
        <Item icon="speak" label={t("menu.readSummary")} onClick={read(readSummary)} />
      </div>
    </Dialog>
  );
}
