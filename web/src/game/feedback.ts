import { signal } from "@preact/signals";
import { describeCell } from "../board/Cell";
import { gameAlphabet } from "../engine/alphabet";
import { gameId } from "../engine/client";
import { language } from "../engine/language";
import type { Code, GameView, Message, Reply, State } from "../protocol.gen";
import { paragraph, t } from "../text";
import { format } from "../text/format";
import { wordMessage } from "../text/messages";
import { announce } from "../ui/Announcer";
import { hideBanner, showBanner } from "../ui/Banners";
import type { Tone } from "../ui/RemarkCard";
import { rememberCheck } from "./checked";
import { beep } from "./sound";

/** What the game has to say just now, until the next move. */
export interface Remark {
  text: string;
  tone: Tone;
  /** The engine's message, whose cells the board marks. */
  about?: Message;
  /** It is about the cell that was selected, and goes when another is. */
  passing?: boolean;
}

export const remark = signal<Remark | null>(null);

/** Shows a remark beside the board, and has it spoken. */
export function say(text: string, tone: Tone = "plain", about?: Message): void {
  const passing = !!about && ["refused", "given", "protected"].includes(about.code);
  remark.value = { text, tone, about, passing };
  announce(text);
}

/** Says what to do first, until the player selects a cell. */
export function nudge(text: string): void {
  remark.value = { text, tone: "plain", passing: true };
  announce(text);
}

const troubles: Code[] = [
  "storage-full",
  "storage-broken",
  "storage-failed",
  "forbidden",
  "internal",
];
const tones: Partial<Record<Code, Tone>> = {
  refused: "bad",
  clash: "bad",
  blocked: "bad",
  wrong: "bad",
  "full-wrong": "bad",
  unsolvable: "bad",
  solved: "good",
  solvable: "good",
  "went-back": "good",
};

/** Raises a banner if the program or its storage is at fault, and returns whether it is. */
export function reportTrouble({ error }: Reply): boolean {
  const troubled = !!error && troubles.includes(error.code);
  if (troubled) showBanner("trouble", { text: () => wordMessage(error) });
  else if (error?.code === "no-such-game") say(wordMessage(error));
  return troubled;
}

/** Tells the player what came of a command. `prefix` leads the spoken account of a plain move. */
export function report(reply: Reply, prefix = ""): void {
  const message = reply.error ?? reply.notice;
  const game = reply.state?.game;
  remark.value = null;
  // A quick player is some moves further on before looking up, so this outlasts a remark.
  if (message?.code === "stale" || message?.code === "no-such-game") {
    showBanner("stale", { text: () => wordMessage(message) });
    return;
  }
  if (reportTrouble(reply) || message?.code === "cancelled") return;
  if (game?.changed.length) hideBanner("trouble");

  if (game && message?.code === "unsolvable") rememberCheck(game, message.cells ?? []);

  if (message?.code === "no-change") announce(wordMessage(message));
  else if (message) say(wordMessage(message), tones[message.code], message);
  else if (game) announce(`${prefix} ${describeChange(game)}`.trim());

  if (reply.state && message?.code === "solved") announce(spokenFinish(reply.state));

  const refused = message?.code === "refused" || message?.code === "blocked";
  if (refused && reply.state?.settings.sound) beep();
}

function spokenFinish({ game: { clock, score }, settings }: State): string {
  return paragraph(
    t("finish.solved"),
    settings.showClock && t("finish.spokenTime", { time: format.duration(clock.elapsed) }),
    settings.showScore && score.scored && t("finish.spokenScore", { count: score.points }),
  );
}

gameId.subscribe(() => hideBanner("stale"));

language.subscribe(() => {
  remark.value = null;
});

/** The cell that a move was about, not the peers whose notes it tidied; or else a count. */
function describeChange({ changed, cells, layout }: GameView): string {
  const filled = changed.filter((cell) => cells[cell]?.digit);
  const [cell, other] = filled.length === 1 ? filled : changed;
  if (cell === undefined) return "";
  if (other !== undefined) return t("play.cellsChanged", { count: changed.length });
  return describeCell(layout.size, cell, cells[cell] ?? {}, gameAlphabet.peek());
}
