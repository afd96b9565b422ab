import { useState } from "preact/hooks";
import { Sketch } from "../board/Sketch";
import { t } from "../text";
import { gridName } from "../text/terms";
import { Button } from "../ui/Button";
import { closing, Dialog } from "../ui/Dialog";
import { Choice } from "../ui/fields";
import { type Draft, isDrawn } from "./draft";
import { changeGrid, newRegions, variantOf } from "./load";
import { palette } from "./sketch";

export function ChangeGrid({ current }: { current: Draft }) {
  const [size, setSize] = useState(current.size);
  const [wanted, setWanted] = useState(variantOf(current));
  const sizes = palette.value?.sizes ?? [];
  const variants = sizes.find((grid) => grid.size === size)?.variants ?? [];
  const variant = variants.includes(wanted) ? wanted : (variants[0] ?? "classic");
  const hasContent = current.digits.some(Boolean) || current.rules.some(isDrawn);
  const actions = (
    <>
      {current.jigsaw && variant === "jigsaw" && size === current.size && (
        <Button onClick={closing(newRegions)}>{t("editor.newRegions")}</Button>
      )}
      <Button look="primary" onClick={closing(() => changeGrid(variant, size))}>
        {t("editor.useGrid")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("editor.changeGrid")} width="wide" actions={actions}>
      <Choice
        class="size-choice"
        label={t("editor.size")}
        options={sizes.map((grid) => ({
          value: grid.size,
          label: t("terms.size", { size: grid.size }),
        }))}
        value={size}
        onChange={setSize}
      />
      <Choice
        class="grid-choice"
        label={t("editor.grid")}
        options={variants.map((value) => ({
          value,
          label: gridName({ variant: value, size: 9 }),
          picture: <Sketch variant={value} size={9} />,
        }))}
        value={variant}
        onChange={setWanted}
      />
      {variants.length === 1 && <p class="quiet">{t("editor.noBoxes")}</p>}
      {hasContent && size !== current.size && <p class="quiet">{t("editor.emptied")}</p>}
    </Dialog>
  );
}
