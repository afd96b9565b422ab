import { focusBoard } from "../board/Board";
import { digitsOf } from "../board/geometry";
import { gameAlphabet } from "../engine/alphabet";
import { type Remark, remark } from "../game/feedback";
import { act, mode, paintedNote, selection } from "../game/input";
import type { Message } from "../protocol.gen";
import { t } from "../text";
import { digitName } from "../text/board";
import { wordBlocked } from "../text/messages";
import { arrangement } from "../ui/appearance";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { RemarkCard } from "../ui/RemarkCard";
import { Guidance, RulesReminder } from "./Guidance";
import { HintPanel, WhyButton } from "./Hint";
import { hintOpen } from "./hinting";
import type { PlayProps } from "./props";
import { Welcome } from "./Welcome";

/** The place beside the board where the game speaks: a remark, a hint, or what to do next. */
export function Coach(props: PlayProps) {
  const { game, settings } = props;
  const [clash] = game.blocked ? game.clashes : [];
  const shown: Remark | null =
    remark.value ?? (clash ? { text: wordBlocked(clash.text ?? ""), tone: "bad" } : null);

  if (game.clock.paused) return remark.value && <GameRemark {...remark.value} />;
  if (shown || hintOpen.value) {
    return (
      <>
        {shown && <GameRemark {...shown} />}
        {hintOpen.value && <HintPanel size={game.layout.size} />}
      </>
    );
  }
  if (mode.value === "colour") return <PaintTarget size={game.layout.size} />;
  const welcoming = !settings.chosen && !game.canUndo && mode.value === "digit";
  if (game.layout.variant === "custom" || game.rulesText) return <RulesReminder {...props} />;
  return (
    <>
      {welcoming && <Welcome />}
      {(!welcoming || arrangement.value === "desk") && <Guidance {...props} />}
    </>
  );
}

/** The wrong entry that a message is about. Of several, it is the one selected. */
function wrongCellOf({ code, cell, cells = [] }: Message): number | undefined {
  if (code !== "unsolvable") return code === "wrong" ? cell : undefined;
  return cells.find((each) => selection.cells.value.includes(each)) ?? cells[0];
}

/** A remark, with the buttons that follow from it. */
export function GameRemark({ text, tone, about }: Remark) {
  const wrongCell = about && wrongCellOf(about);
  return (
    <RemarkCard text={text} tone={tone}>
      {wrongCell !== undefined && <WhyButton brief cell={wrongCell} />}
      {about?.code === "full-wrong" && (
        <Button onClick={() => act({ type: "check" }).then(focusBoard)}>{t("menu.check")}</Button>
      )}
      {about?.code === "unsolvable" && (
        <Button onClick={() => act({ type: "makeSolvable" }).then(focusBoard)}>
          {t("menu.makeSolvable")}
        </Button>
      )}
    </RemarkCard>
  );
}

function PaintTarget({ size }: { size: number }) {
  const targets = [0, ...digitsOf(size)];
  return (
    <div class="paint-target">
      <Select
        label={t("play.paint")}
        options={targets.map((value) => ({
          value,
          label: value
            ? t("play.paintTargets.note", { digit: digitName(value, gameAlphabet.value) })
            : t("play.paintTargets.cell"),
        }))}
        value={paintedNote.value}
        onChange={(digit) => {
          paintedNote.value = digit;
        }}
      />
    </div>
  );
}
