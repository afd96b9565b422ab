// A killer's row above the keypad. Its height is fixed, so that nothing in it can move the board.
import { glyph, useAlphabet } from "../board/symbols";
import { settings } from "../engine/settings";
import { multiSelect, toggleMultiSelect } from "../game/input";
import type { KillerTotal, KillerWays } from "../protocol.gen";
import { t } from "../text";
import { openDialog } from "../ui/Dialog";
import { Tool } from "../ui/Tool";
import { Combinations } from "./Combinations";
import { answer } from "./sums";
import type { Answer } from "./wording";

export function KillerAids() {
  const sums = answer.value;
  return (
    <section class="killer-aids" aria-label={t("killer.title")}>
      {sums && (sums.count > 1 || sums.cages.length > 0) ? (
        <Figures sums={sums} />
      ) : (
        <p class="quiet">{multiSelect.value ? t("killer.chooseCells") : t("killer.chooseCage")}</p>
      )}
      {/* An expert has the same button among the tools. */}
      {!settings.value?.expertTools && (
        <Tool
          icon="plus"
          label={t("killer.addUp")}
          pressed={multiSelect.value}
          onClick={toggleMultiSelect}
        />
      )}
    </section>
  );
}

function Figures({ sums }: { sums: Answer }) {
  const alphabet = useAlphabet();
  const [cage] = sums.cages;
  const figure =
    sums.count > 1 || !cage ? (
      <Figure value={range(sums.total)} label={t("killer.sumOfCells", { count: sums.count })} />
    ) : (
      <Figure value={progress(cage)} label={ways(cage)} />
    );
  if (!cage) return <p class="killer-sums">{figure}</p>;
  return (
    <button
      type="button"
      class="killer-sums"
      aria-haspopup="dialog"
      aria-description={t("killer.showAll")}
      onClick={() => openDialog(<Combinations cages={sums.cages} />)}
    >
      {figure}{" "}
      <span class="killer-ways">
        {cage.open.map((digits) => (
          <span key={digits.join()} class="killer-way">
            {digits.map((digit) => (
              <span key={digit}>{glyph(alphabet, digit)} </span>
            ))}
          </span>
        ))}
      </span>
    </button>
  );
}

function range({ least, most }: KillerTotal): string {
  return least === most ? String(least) : t("killer.range", { least, most });
}

/** "15 in 3": what is left to make, and in how many cells. */
function progress({ sum, left, empty }: KillerWays): string {
  if (empty > 0 && left > 0) return t("killer.leftInCells", { left, count: empty });
  return t("killer.reachedOfSum", { reached: sum - left, sum });
}

function ways({ open, empty, left, tooMany }: KillerWays): string {
  if (tooMany) return t("killer.manyWays");
  if (empty === 0 && left === 0) return t("killer.complete");
  return open.length === 0 ? t("killer.noWay") : t("killer.ways", { count: open.length });
}

function Figure({ value, label }: { value: string; label: string }) {
  return (
    <span class="killer-figure">
      <b>{value}</b> <small>{label}</small>
    </span>
  );
}
