import type { VNode } from "preact";
import { state } from "../engine/client";
import { settings } from "../engine/settings";
import { fillNotes } from "../game/fillNotes";
import { act } from "../game/input";
import type { Command, State } from "../protocol.gen";
import { go } from "../stage/go";
import { type NameIn, t, texts } from "../text";
import { Item, type ItemProps } from "../ui/Button";
import { Confirm, closing, Dialog, openDialog } from "../ui/Dialog";
import { Checkpoints } from "./Checkpoints";
import { download } from "./download";
import { ConfirmExit } from "./Exit";
import { Games } from "./Games";
import { Help } from "./Help";
import { NewGame } from "./NewGame";
import { Open } from "./Open";
import { ChangePlayerItem } from "./Players";
import { Print } from "./Print";
import { PrintPuzzles } from "./PrintPuzzles";
import { ReadAloud } from "./ReadAloud";
import { Scores } from "./Scores";
import { SettingsDialog } from "./Settings";
import { Share } from "./Share";
import { Statistics } from "./Statistics";

const opens = (content: VNode) => () => openDialog(content);
const does = (command: Command) => closing(() => act(command));

/** The menu in the player's style: every item, or else the everyday ones and a way to the rest. */
export function Menu() {
  return settings.value?.shortMenu ? <ShortMenu /> : <FullMenu />;
}

function ShortMenu() {
  return (
    <Dialog title={t("menu.title")} width="narrow">
      <div class="menu short">
        <ChangePlayerItem />
        <div>
          <Items names={["check", "makeSolvable", "restart", "games", "settings", "help"]} />
          <Item icon="next" label={t("menu.more")} onClick={opens(<FullMenu />)} />
          <Items names={["exit"]} />
        </div>
      </div>
    </Dialog>
  );
}

const groups = {
  game: [
    "check",
    "makeSolvable",
    "fillNotes",
    "clearNotes",
    "checkpoints",
    "read",
    "restart",
    "solve",
  ],
  puzzles: ["newGame", "scan", "games", "open", "editor", "save", "share", "print", "printPuzzles"],
  learn: ["lessons", "walkthrough", "steps", "review"],
  program: ["settings", "scores", "statistics", "help", "exit"],
} as const;

type ItemName = (typeof groups)[keyof typeof groups][number];

function FullMenu() {
  return (
    <Dialog title={t("menu.title")} width="wide">
      <div class="menu">
        <ChangePlayerItem />
        <Group title={t("menu.groups.game")} names={groups.game} />
        <Group title={t("menu.groups.puzzles")} names={groups.puzzles} />
        <div class="menu-column">
          <Group title={t("learn.group")} names={groups.learn} />
          <Group title={t("app.name")} names={groups.program} />
        </div>
      </div>
    </Dialog>
  );
}

function Group({ title, names }: { title: string; names: readonly ItemName[] }) {
  return (
    <section class="menu-group">
      <h3>{title}</h3>
      <div>
        <Items names={names} />
      </div>
    </section>
  );
}

function Items({ names }: { names: readonly ItemName[] }) {
  if (!state.value) return null;
  const items = itemsFor(state.value);
  return <>{names.map((name) => items[name] && <Item key={name} {...items[name]} />)}</>;
}

/** Each item of the menu, or false where it does not apply. */
function itemsFor({ game, canExit }: State): Record<ItemName, ItemProps | false> {
  const { paused } = game.clock;
  const playing = game.status === "playing";
  const idle = !playing || paused;
  const confirms = (
    type: "solve" | "restart",
    words: Record<NameIn<"menu.confirmSolve">, string>,
  ) =>
    opens(
      <Confirm
        title={words.title}
        text={game.won ? words.textOnceWon : words.text}
        action={words.action}
        onConfirm={does({ type })}
      />,
    );
  return {
    check: {
      icon: "check",
      label: t("menu.check"),
      detail: t("menu.checkDetail"),
      disabled: idle,
      onClick: does({ type: "check" }),
    },
    makeSolvable: {
      icon: "rewind",
      label: t("menu.makeSolvable"),
      detail: t("menu.makeSolvableDetail"),
      disabled: idle,
      onClick: does({ type: "makeSolvable" }),
    },
    fillNotes: {
      icon: "notes",
      label: t("menu.fillNotes"),
      disabled: idle,
      onClick: () => fillNotes(),
    },
    clearNotes: {
      icon: "erase",
      label: t("menu.clearNotes"),
      disabled: idle,
      onClick: does({ type: "clearNotes" }),
    },
    checkpoints: {
      icon: "flag",
      label: t("menu.checkpoints"),
      disabled: idle,
      onClick: opens(<Checkpoints />),
    },
    read: { icon: "speak", label: t("menu.read"), disabled: idle, onClick: opens(<ReadAloud />) },
    restart: {
      icon: "restart",
      label: t("menu.restart"),
      disabled: paused,
      onClick: confirms("restart", texts("menu.confirmRestart")),
    },
    solve: {
      icon: "key",
      label: t("menu.solve"),
      disabled: idle,
      onClick: confirms("solve", texts("menu.confirmSolve")),
    },

    newGame: { icon: "plus", label: t("menu.newGame"), onClick: opens(<NewGame />) },
    scan: { icon: "camera", label: t("scan.title"), onClick: () => go("scanner") },
    games: { icon: "stack", label: t("menu.games"), onClick: opens(<Games />) },
    open: { icon: "folder", label: t("menu.open"), onClick: opens(<Open />) },
    editor: { icon: "pencil", label: t("menu.editor"), onClick: () => go("editor") },
    save: { icon: "save", label: t("menu.save"), onClick: () => download("save") },
    share: { icon: "share", label: t("menu.share"), onClick: opens(<Share />) },
    print: { icon: "print", label: t("menu.print"), disabled: paused, onClick: opens(<Print />) },
    printPuzzles: {
      icon: "print",
      label: t("printPuzzles.title"),
      onClick: opens(<PrintPuzzles />),
    },

    lessons: {
      icon: "book",
      label: t("learn.lessons"),
      detail: t("learn.lessonsDetail"),
      onClick: () => go("lessons"),
    },
    walkthrough: {
      icon: "steps",
      label: t("walkthrough.title"),
      detail: t("walkthrough.detail"),
      disabled: paused || game.manySolutions,
      onClick: () => go("walkthrough"),
    },
    steps: playing && {
      icon: "list",
      label: t("steps.title"),
      detail: t("steps.detail"),
      disabled: paused,
      onClick: () => go("steps"),
    },
    review: !playing && {
      icon: "eye",
      label: t("review.open"),
      detail: t("review.detail"),
      disabled: game.manySolutions,
      onClick: () => go("review"),
    },

    settings: { icon: "settings", label: t("menu.settings"), onClick: opens(<SettingsDialog />) },
    scores: { icon: "trophy", label: t("menu.highScores"), onClick: opens(<Scores />) },
    statistics: { icon: "chart", label: t("menu.statistics"), onClick: opens(<Statistics />) },
    help: { icon: "help", label: t("menu.help"), onClick: opens(<Help />) },
    exit: canExit && {
      icon: "exit",
      label: t("menu.exit"),
      onClick: opens(<ConfirmExit />),
    },
  };
}
