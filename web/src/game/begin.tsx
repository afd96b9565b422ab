import { focusBoard } from "../board/Board";
import { work } from "../engine/client";
import type { Command, Message } from "../protocol.gen";
import { go } from "../stage/go";
import { showGame } from "../stage/screen";
import { t } from "../text";
import { Confirm, Dialog, openDialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { report, say, wordMessage } from "./feedback";
import { sendLongWork } from "./longWork";

/** Sends a command that leads to another game, and shows that game or what stands in its way. */
export async function begin(command: Command): Promise<void> {
  const reply = await sendLongWork(command);
  if (reply.error?.code === "cancelled") return;
  if (reply.error) {
    showError(command, reply.error, await mendable(command, reply.error));
  } else if (reply.puzzles && command.type === "open") {
    go("puzzlePicker", command, reply.puzzles);
  } else {
    showGame();
    const game = reply.state?.game;
    const name = game && `${t.terms.difficulty(game)}, ${t.terms.puzzle(game.layout, game.origin)}`;
    report(reply, name);
    if (reply.remarks?.length) say(t.open.remarks(reply.remarks));
    focusBoard();
  }
}

/** The refused puzzle, if it has no solution or its givens clash: the editor can mend those. */
async function mendable(command: Command, error: Message): Promise<string | undefined> {
  if (error.code === "no-solution") return error.puzzle;
  const text = command.type === "play" ? command.puzzle : command.type === "open" && command.text;
  if (error.code !== "bad-file" || !text) return undefined;
  const { editor } = await work({ type: "edit", text });
  return editor?.clashes.length ? text : undefined;
}

function showError(command: Command, error: Message, toMend?: string): void {
  const text = wordMessage(error);
  if (error.code === "many-solutions" && (command.type === "open" || command.type === "play")) {
    const playAnyway = () => begin({ ...command, anyway: true });
    openDialog(
      <Confirm title={t.open.many} text={text} action={t.open.anyway} onConfirm={playAnyway} />,
    );
  } else if (toMend) {
    openDialog(
      <Confirm
        title={t.open.none}
        text={`${text} ${t.open.unchanged}`}
        action={t.open.mend}
        onConfirm={() => go("editor", toMend)}
      />,
    );
  } else if (command.type === "open") {
    go("open", text, command.text);
  } else {
    openDialog(
      <Dialog title={t.open.failed} width="narrow">
        <Problem>{text}</Problem>
        <p>{t.open.unchanged}</p>
      </Dialog>,
    );
  }
}
