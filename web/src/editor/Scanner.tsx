// From a picture to the screen on which its puzzle is checked.
import { transport } from "../engine/client";
import { waitFor } from "../game/longWork";
import type { Scan, ScannedGrid } from "../protocol.gen";
import { t } from "../text";
import { wordMessage } from "../text/messages";
import { touchScreen } from "../ui/appearance";
import { Button } from "../ui/Button";
import { Dialog, openDialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Problem } from "../ui/fields";
import { addressOf } from "./Picture";
import { showScanCheck } from "./ScanCheck";
import { scanned } from "./scanned";

/** The scanner's limit on a file, in megabytes. One that is past it is not even sent. */
const limit = 200;

/** Asks for a picture, perhaps after a `problem` with the last. */
export function Scanner({ problem }: { problem?: string }) {
  const picker = { accept: "image/*", onPick: scanPicture };
  const camera = touchScreen.value;
  return (
    <Dialog title={t("scan.title")} width="narrow">
      {problem ? <Problem>{problem}</Problem> : <p>{t("scan.advice")}</p>}
      <div class="stack scan-sources">
        {camera && (
          <FileButton camera look="primary" icon="camera" {...picker}>
            {t("scan.takePhoto")}
          </FileButton>
        )}
        <FileButton look={camera ? undefined : "primary"} icon="folder" {...picker}>
          {t("scan.choosePicture")}
        </FileButton>
        {scanned.value && <Button onClick={() => showScanCheck()}>{t("scan.resume")}</Button>}
      </div>
      <p class="quiet">
        {!camera && t("scan.otherWays")} {t("scan.privacy")}
      </p>
    </Dialog>
  );
}

export async function scanPicture(file: File): Promise<void> {
  if (file.size > limit << 20) return refuse(wordMessage({ code: "too-large", count: limit }));
  const outcome = await waitFor(t("scan.working"), async (abort) => {
    const read = await readPicture(file, abort);
    return abort.aborted ? undefined : read;
  });
  if (typeof outcome === "string") refuse(outcome);
  else if (outcome) show(outcome);
}

/** Returns the scanner's answer, or else the words for why there is none. */
async function readPicture(file: File, abort: AbortSignal): Promise<Scan | string> {
  // It is read first, since a file that failed while it was sent would pass for a lost connection.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes || abort.aborted) return t("open.unreadable", { file: file.name });
  return transport.scan(new Blob([bytes]), abort).catch(() => t("scan.noAnswer"));
}

export async function showStartingScan(): Promise<void> {
  const scan = await transport.startingScan?.().catch(() => undefined);
  if (scan?.grids) show(scan);
  else openDialog(<Scanner />);
}

function show(scan: Scan): void {
  const { grids = [], failure } = scan;
  if (grids.length > 1) openDialog(<GridPicker grids={grids} />);
  else if (grids[0]) void showScanCheck(grids[0]);
  else
    refuse(
      failure ? t(`scan.failures.${failure}`, { count: scan.megapixels ?? 0 }) : t("scan.noAnswer"),
    );
}

function refuse(problem: string): void {
  openDialog(<Scanner problem={problem} />);
}

/** The puzzles of a page that has several. */
function GridPicker({ grids }: { grids: ScannedGrid[] }) {
  return (
    <Dialog title={t("scan.chooseGrid")}>
      <div class="choice-options scanned-grids">
        {grids.map((grid, i) => (
          <button key={grid} type="button" class="option" onClick={() => showScanCheck(grid)}>
            <img src={addressOf(grid)} alt="" />
            {t("scan.grid", { number: i + 1 })}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
