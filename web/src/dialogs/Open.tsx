import { useState } from "preact/hooks";
import { Thumbnail } from "../board/Thumbnail";
import { begin } from "../game/begin";
import { openFile, openText } from "../game/open";
import type { ListedPuzzle, OpenCommand, PuzzleList } from "../protocol.gen";
import { t } from "../text";
import { gridName } from "../text/terms";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Problem, PuzzleField } from "../ui/fields";
import { Prose } from "../ui/Prose";

export function Open(props: { problem?: string; text?: string }) {
  const [text, setText] = useState(props.text ?? "");

  const actions = (
    <Button look="primary" disabled={!text.trim()} onClick={() => openText(text)}>
      {t("open.openText")}
    </Button>
  );
  return (
    <Dialog title={t("open.title")} actions={actions}>
      {props.problem && (
        <Problem>
          {props.problem} {t("open.unchanged")}
        </Problem>
      )}
      <div class="drop-zone">
        <FileButton icon="folder" onPick={openFile}>
          {t("open.chooseFile")}
        </FileButton>
        <p class="quiet">{t("open.formats")}</p>
      </div>
      <PuzzleField label={t("open.paste")} text={text} onChange={setText} />
    </Dialog>
  );
}

/** How many puzzles the engine lists at a time. */
const pageLength = 200;

/** The puzzles of a file that holds several. */
export function PuzzlePicker({ command, list }: { command: OpenCommand; list: PuzzleList }) {
  const first = list.items[0]?.number ?? 1;
  const last = list.items.at(-1)?.number ?? 0;
  const turnTo = (from: number) => begin({ ...command, from: Math.max(1, from) });
  const pages = list.total > list.items.length && (
    <>
      <Button icon="back" disabled={first === 1} onClick={() => turnTo(first - pageLength)}>
        {t("open.earlier")}
      </Button>
      <Button icon="next" disabled={last >= list.total} onClick={() => turnTo(last + 1)}>
        {t("open.later")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("open.choosePuzzle")} actions={pages}>
      <p class="quiet">
        {pages
          ? t("open.listedSome", { first, last, total: list.total })
          : t("open.listedAll", { count: list.total })}
      </p>
      <ul class="list">
        {list.items.map((item) => (
          <li key={item.number}>
            <Listed item={item} onPick={() => begin({ ...command, pick: item.number })} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function Listed({ item, onPick }: { item: ListedPuzzle; onPick: () => void }) {
  const { variant = "classic", size = 9, brief, title } = item;
  const number = String(item.number);
  const grid = gridName({ variant, size, title: brief?.title });
  return (
    <button type="button" class="item" disabled={!!item.problem} onClick={onPick}>
      <Thumbnail puzzle={item.puzzle ?? ""} size={size} brief={brief} />
      <span>
        {title ? t("open.titledPuzzle", { number, title }) : t("open.untitledPuzzle", { number })}{" "}
        <small>
          <Prose>{item.problem ?? t("terms.gridAndGivens", { grid, count: item.givens })}</Prose>
        </small>
      </span>
    </button>
  );
}
