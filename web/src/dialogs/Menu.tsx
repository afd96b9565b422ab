import type { ComponentChildren, VNode } from "preact";
import { connection, send, state } from "../engine/client";
import { report } from "../game/feedback";
import { fillNotes } from "../game/fillNotes";
import { act } from "../game/input";
import type { Command, GameView } from "../protocol.gen";
import { go } from "../stage/go";
import { showScreen } from "../stage/screen";
import { type NameIn, t, texts } from "../text";
import { Item } from "../ui/Button";
import { Confirm, closeDialog, Dialog, openDialog } from "../ui/Dialog";
import { Checkpoints } from "./Checkpoints";
import { Games } from "./Games";
import { Help } from "./Help";
import { NewGame } from "./NewGame";
import { Open } from "./Open";
import { Print } from "./Print";
import { PrintPuzzles } from "./PrintPuzzles";
import { ReadAloud } from "./ReadAloud";
import { Scores } from "./Scores";
import { SettingsDialog } from "./Settings";
import { download, Share } from "./Share";
import { Statistics } from "./Statistics";

const opens = (content: VNode) => () => openDialog(content);
const does = (command: Command) => () => {
  closeDialog();
  void act(command);
};

export function Menu() {
  if (!state.value) return null;
  const { game, canExit } = state.value;
  return (
    <Dialog title={t("menu.title")} width="wide">
      <div class="menu">
        <ThisGame game={game} />
        <Group title={t("menu.groups.puzzles")}>
          <Item icon="plus" label={t("menu.newGame")} onClick={opens(<NewGame />)} />
          <Item icon="camera" label={t("scan.title")} onClick={() => go("scanner")} />
          <Item icon="stack" label={t("menu.games")} onClick={opens(<Games />)} />
          <Item icon="folder" label={t("menu.open")} onClick={opens(<Open />)} />
          <Item icon="pencil" label={t("menu.editor")} onClick={() => go("editor")} />
          <Item icon="save" label={t("menu.save")} onClick={() => download("save")} />
          <Item icon="share" label={t("menu.share")} onClick={opens(<Share />)} />
          <Item
            disabled={game.clock.paused}
            icon="print"
            label={t("menu.print")}
            onClick={opens(<Print />)}
          />
          <Item icon="print" label={t("printPuzzles.title")} onClick={opens(<PrintPuzzles />)} />
        </Group>
        <div class="menu-column">
          <Learn game={game} />
          <Group title={t("app.name")}>
            <Item icon="settings" label={t("menu.settings")} onClick={opens(<SettingsDialog />)} />
            <Item icon="trophy" label={t("menu.highScores")} onClick={opens(<Scores />)} />
            <Item icon="chart" label={t("menu.statistics")} onClick={opens(<Statistics />)} />
            <Item icon="help" label={t("menu.help")} onClick={opens(<Help />)} />
            {canExit && (
              <Item
                icon="exit"
                label={t("menu.exit")}
                onClick={opens(<Confirm {...texts("menu.confirmExit")} onConfirm={exit} />)}
              />
            )}
          </Group>
        </div>
      </div>
    </Dialog>
  );
}

function ThisGame({ game }: { game: GameView }) {
  const idle = { disabled: game.status !== "playing" || game.clock.paused };
  const confirm = (
    type: "solve" | "restart",
    words: Record<NameIn<"menu.confirmSolve">, string>,
  ) => (
    <Confirm
      title={words.title}
      text={game.won ? words.textOnceWon : words.text}
      action={words.action}
      onConfirm={does({ type })}
    />
  );
  const confirmSolve = confirm("solve", texts("menu.confirmSolve"));
  const confirmRestart = confirm("restart", texts("menu.confirmRestart"));
  return (
    <Group title={t("menu.groups.game")}>
      <Item
        {...idle}
        icon="check"
        label={t("menu.check")}
        detail={t("menu.checkDetail")}
        onClick={does({ type: "check" })}
      />
      <Item
        {...idle}
        icon="rewind"
        label={t("menu.makeSolvable")}
        detail={t("menu.makeSolvableDetail")}
        onClick={does({ type: "makeSolvable" })}
      />
      <Item {...idle} icon="notes" label={t("menu.fillNotes")} onClick={() => fillNotes()} />
      <Item
        {...idle}
        icon="erase"
        label={t("menu.clearNotes")}
        onClick={does({ type: "clearNotes" })}
      />
      <Item {...idle} icon="flag" label={t("menu.checkpoints")} onClick={opens(<Checkpoints />)} />
      <Item {...idle} icon="speak" label={t("menu.read")} onClick={opens(<ReadAloud />)} />
      <Item
        disabled={game.clock.paused}
        icon="restart"
        label={t("menu.restart")}
        onClick={opens(confirmRestart)}
      />
      <Item {...idle} icon="key" label={t("menu.solve")} onClick={opens(confirmSolve)} />
    </Group>
  );
}

function Learn({ game }: { game: GameView }) {
  const playing = game.status === "playing";
  return (
    <Group title={t("learn.group")}>
      <Item
        icon="book"
        label={t("learn.lessons")}
        detail={t("learn.lessonsDetail")}
        onClick={() => go("lessons")}
      />
      <Item
        disabled={game.clock.paused || game.manySolutions}
        icon="steps"
        label={t("walkthrough.title")}
        detail={t("walkthrough.detail")}
        onClick={() => go("walkthrough")}
      />
      {playing ? (
        <Item
          disabled={game.clock.paused}
          icon="list"
          label={t("steps.title")}
          detail={t("steps.detail")}
          onClick={() => go("steps")}
        />
      ) : (
        <Item
          disabled={game.manySolutions}
          icon="eye"
          label={t("review.open")}
          detail={t("review.detail")}
          onClick={() => go("review")}
        />
      )}
    </Group>
  );
}

function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="menu-group">
      <h3>{title}</h3>
      <div>{children}</div>
    </section>
  );
}

async function exit(): Promise<void> {
  const reply = await send({ type: "exit" });
  if (reply.error) return report(reply);
  connection.value = "closed";
  showScreen(<Exited />);
}

/** It has no picture, since the program is no longer there to serve one. */
function Exited() {
  return (
    <main class="exited">
      <h1 tabIndex={-1} ref={(heading) => heading?.focus()}>
        {t("menu.exited")}
      </h1>
      <p class="quiet">{t("menu.exitedDetail")}</p>
    </main>
  );
}
