// What stands beside the board while the game has no remark or hint.
import { focusBoard } from "../board/Board";
import { gameAlphabet } from "../engine/alphabet";
import { RuleList, UnmarkedRules } from "../explain/Rules";
import { foundWrong } from "../game/checked";
import { fillNotes } from "../game/fillNotes";
import { armedText, digitFirst, mode, selection } from "../game/input";
import { emptyCells } from "../game/reading";
import { run } from "../game/stepping";
import type { GameView } from "../protocol.gen";
import { go } from "../stage/go";
import { t } from "../text";
import { digitName, symbolForm } from "../text/board";
import { arrangement } from "../ui/appearance";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { WhyButton } from "./Hint";
import type { PlayProps } from "./props";

/** What to do next, and how far the game has come. */
export function Guidance({ game, settings }: PlayProps) {
  const [cell] = selection.cells.value;
  if (isWrong(game, cell)) {
    return (
      <div class="guidance">
        <WhyButton cell={cell} />
      </div>
    );
  }
  const blanks = game.cells.filter((each) => !each.given).length;
  const empty = emptyCells(game);
  const noting = mode.value !== "digit";
  return (
    <div class={classes("guidance", noting && "offering")}>
      <p>{guidanceText({ game, settings })}</p>
      {noting && (
        <Button icon="notes" onClick={() => fillNotes(focusBoard)}>
          {t("menu.fillNotes")}
        </Button>
      )}
      <div class="progress">
        <progress value={blanks - empty} max={blanks} aria-label={t("play.progress")} />
        <span>{t("play.toGo", { count: empty })}</span>
      </div>
    </div>
  );
}

function guidanceText({ game, settings }: PlayProps): string {
  const alphabet = gameAlphabet.value;
  const symbols = symbolForm(alphabet);
  const [first, second] = selection.cells.value;
  const cell = first === undefined ? undefined : game.cells[first];
  if (run.value && !run.value.ended) return t("play.guidance.stepping");
  if (digitFirst.value) return armedText();
  if (second !== undefined)
    return t("play.guidance.several", { count: selection.cells.value.length });
  if (mode.value !== "digit") return t("play.guidance.notes", {}, symbols);
  if (cell?.candidates)
    return t("play.guidance.possible", {
      digits: cell.candidates.map((digit) => digitName(digit, alphabet)),
    });
  if (settings.preset === "expert") return "";
  if (!cell)
    return settings.mouseSteps
      ? t("play.guidance.startStepping")
      : t("play.guidance.start", {}, symbols);
  if (cell.given) return t("play.guidance.given", {}, symbols);
  return cell.digit ? t("play.guidance.filled") : t("play.guidance.empty", {}, symbols);
}

/**
 * While nothing else is to be said, a desk has room for the rules. Elsewhere those that no mark
 * shows take the place of the plainest guidance, since a player who misses one cannot win.
 */
export function RulesReminder(props: PlayProps) {
  const { layout, rulesText } = props.game;
  const statements = layout.statements ?? [];
  const hasHidden = statements.some(({ unmarked }) => unmarked) || !!rulesText;
  const [cell] = selection.cells.value;
  const urgent = mode.value !== "digit" || digitFirst.value || isWrong(props.game, cell);
  if (arrangement.value !== "desk") {
    return (
      <>
        {(urgent || !hasHidden) && <Guidance {...props} />}
        {hasHidden && <UnmarkedRules statements={statements} onClick={() => go("rules")} />}
      </>
    );
  }
  return (
    <>
      {(urgent || statements.length < 2) && <Guidance {...props} />}
      {rulesText && <UnmarkedRules statements={[]} onClick={() => go("rules")} />}
      {statements.length > 1 && (
        <RuleList brief statements={statements.slice(1)} alphabet={gameAlphabet.value} />
      )}
    </>
  );
}

function isWrong(game: GameView, cell?: number): cell is number {
  return cell !== undefined && (!!game.cells[cell]?.wrong || foundWrong.value.includes(cell));
}
