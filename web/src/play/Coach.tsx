import { focusBoard } from "../board/Board";
import { digitsOf } from "../board/geometry";
import { gameAlphabet } from "../engine/alphabet";
import { changeSettings } from "../engine/settings";
import { RuleList, UnmarkedRules } from "../explain/Rules";
import { foundWrong } from "../game/checked";
import { type Remark, remark, reportTrouble, say } from "../game/feedback";
import { fillNotes } from "../game/fillNotes";
import { act, armedText, digitFirst, mode, paintedNote, selection } from "../game/input";
import { emptyCells } from "../game/reading";
import { run } from "../game/stepping";
import type { GameView, Message, Preset } from "../protocol.gen";
import { go } from "../stage/go";
import { t, texts } from "../text";
import { digitName, symbolForm } from "../text/board";
import { wordBlocked } from "../text/messages";
import { arrangement } from "../ui/appearance";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { optionsOf, Select } from "../ui/fields";
import { RemarkCard } from "../ui/RemarkCard";
import { HintPanel, WhyButton } from "./Hint";
import { hintOpen } from "./hinting";
import type { PlayProps } from "./props";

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

/**
 * While nothing else is to be said, a desk has room for the rules. Elsewhere those that no mark
 * shows take the place of the plainest guidance, since a player who misses one cannot win.
 */
function RulesReminder(props: PlayProps) {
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

/** The one first choice. It stands beside a board that is ready, and goes with the first move. */
function Welcome() {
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

function Guidance({ game, settings }: PlayProps) {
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
