import { focusBoard } from "../board/Board";
import type { Command, Message } from "../protocol.gen";
import { go } from "../stage/go";
import { showGame } from "../stage/screen";
import { paragraph, t } from "../text";
import { wordMessage } from "../text/messages";
import { difficultyName, puzzleName } from "../text/terms";
import { Confirm, Dialog, openDialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { report, say } from "./feedback";
import { sendLongWork } from "./longWork";
import { players } from "./players";

/** Sends a command that leads to another game, and shows that game or what stands in its way. */
export async function begin(command: Command): Promise<void> {
  const reply = await sendLongWork(command);
  if (reply.error?.code === "cancelled") return;
  if (reply.error) {
    showError(command, reply.error);
  } else if (reply.puzzles && command.type === "open") {
    go("puzzlePicker", command, reply.puzzles);
  } else {
    showGame();
    const game = reply.state?.game;
    const name = game && `${difficultyName(game)}, ${puzzleName(game.layout, game.origin)}`;
    report(reply, name);
    if (reply.remarks?.length) say(t("open.remarks", { remarks: reply.remarks }));
    if (reply.notice?.player) sayWhoseBackup(reply.notice);
    focusBoard();
  }
}

function sayWhoseBackup(restored: Message): void {
  const name = players.peek().find(({ id }) => id === restored.player)?.name ?? "";
  say(paragraph(wordMessage(restored), t("players.restoredFor", { name })));
}

function showError(command: Command, error: Message): void {
  const text = wordMessage(error);
  const { code, puzzle } = error;
  if (code === "many-solutions" && (command.type === "open" || command.type === "play")) {
    const playAnyway = () => begin({ ...command, anyway: true });
    openDialog(
      <Confirm
        title={t("open.many")}
        text={text}
        action={t("open.anyway")}
        onConfirm={playAnyway}
      />,
    );
  } else if (puzzle && (code === "no-solution" || code === "bad-file")) {
    openDialog(
      <Confirm
        title={t("open.none")}
        text={`${text} ${t("open.unchanged")}`}
        action={t("open.mend")}
        onConfirm={() => go("editor", puzzle)}
      />,
    );
  } else if (command.type === "open") {
    go("open", text, command.text);
  } else {
    openDialog(
      <Dialog title={t("open.failed")} width="narrow">
        <Problem>{text}</Problem>
        <p>{t("open.unchanged")}</p>
      </Dialog>,
    );
  }
}
