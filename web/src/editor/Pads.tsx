// What stands in the keypad's place, by the tool in hand.

import { ActionKey } from "../board/ActionKey";
import { digitsOf } from "../board/geometry";
import { Keypad } from "../board/Keypad";
import type { RuleTool } from "../protocol.gen";
import { t } from "../text";
import { arrangement } from "../ui/appearance";
import { cellsOf, type Draft, isDrawn } from "./draft";
import { EntryPad } from "./EntryPad";
import { eraseFigure, takesDigits, takesNumber } from "./entries";
import { reversed, withCircle } from "./figures";
import { anchor, changeHeld, heldRule, isForRules, release, tool } from "./hand";
import { write, writeFigure } from "./input";
import { wordCircle } from "./ruleWords";
import { QuickTools } from "./ToolButtons";

export function Pads({ current }: { current: Draft }) {
  const onDesk = arrangement.value === "desk";
  const { size } = current;
  const inHand = tool.value;
  if (!isForRules.value) {
    const hasDrawnRules = current.rules.some(isDrawn);
    return (
      <>
        {onDesk && hasDrawnRules && <QuickTools current={current} />}
        <Keypad size={size} onPress={write} />
      </>
    );
  }
  return (
    <>
      {(onDesk || !inHand?.entry) && <QuickTools current={current} />}
      {takesNumber(inHand) && (
        <EntryPad
          label={t("editor.number")}
          keys={[...digitsOf(9), 0]}
          onPress={writeFigure}
          onErase={eraseFigure}
          onDone={release}
        />
      )}
      {takesDigits(inHand) && (
        <EntryPad
          label={t("editor.itsDigits")}
          keys={digitsOf(size)}
          onPress={write}
          onErase={() => write(0)}
          onDone={release}
        />
      )}
      {inHand && !inHand.entry && <FigurePad size={size} tool={inHand} />}
    </>
  );
}

/** Keys that reshape the rule in hand. */
function FigurePad({ size, tool }: { size: number; tool: RuleTool }) {
  const rule = heldRule.value;
  const circleKey = (length: number) => {
    const fits = !!rule && cellsOf(rule).length > length;
    return (
      <ActionKey
        key={length}
        label={wordCircle(length)}
        pressed={rule?.circle?.length === length}
        onClick={fits && (() => changeHeld((arrow) => withCircle(size, arrow, length)))}
      />
    );
  };
  const reverse = () => changeHeld((line) => reversed(size, line));
  return (
    <fieldset class="rule-pad figure-pad" aria-label={tool.name}>
      {digitsOf(tool.longestCircle ?? 0).map(circleKey)}
      {tool.directed && (
        <ActionKey icon="restart" label={t("editor.reverse")} onClick={!!rule && reverse} />
      )}
      <ActionKey
        icon="check"
        label={t("editor.done")}
        onClick={(!!rule || anchor.value !== null) && release}
      />
    </fieldset>
  );
}
