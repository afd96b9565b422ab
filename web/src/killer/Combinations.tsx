import { gameSymbol } from "../engine/alphabet";
import { state } from "../engine/client";
import type { KillerWays } from "../protocol.gen";
import { t } from "../text";
import { cellName } from "../text/board";
import { Dialog } from "../ui/Dialog";
import { Section } from "../ui/Section";
import { wordOutlook } from "./wording";

/** Every combination of some cages, for when the row beside the board cannot hold them. */
export function Combinations({ cages }: { cages: KillerWays[] }) {
  const size = state.value?.game.layout.size ?? 9;
  return (
    <Dialog title={t("killer.combinations")} width="narrow">
      {cages.map((cage, index) => (
        <Section
          key={index}
          title={t("killer.cage", { sum: cage.sum, cell: cellName(size, cage.cell) })}
        >
          <p>{wordOutlook(cage)}</p>
          <Ways ways={cage.open} />
          {cage.closed.length > 0 && <p class="quiet">{t("killer.closed")}</p>}
          <Ways ways={cage.closed} struck />
        </Section>
      ))}
    </Dialog>
  );
}

function Ways({ ways, struck }: { ways: number[][]; struck?: boolean }) {
  if (ways.length === 0) return null;
  return (
    <ul class="killer-list">
      {ways.map((digits) => {
        const text = digits.map((digit) => gameSymbol(digit).text).join(" + ");
        return <li key={text}>{struck ? <s>{text}</s> : text}</li>;
      })}
    </ul>
  );
}
