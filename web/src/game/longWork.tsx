import { work } from "../engine/client";
import type { Command, Reply } from "../protocol.gen";
import { t } from "../text";
import { Button } from "../ui/Button";
import { closeDialog, Dialog, dialog, openDialog } from "../ui/Dialog";
import { endRun } from "./stepping";

/** Work that takes longer than this shows that it is going on, and can be cancelled. */
const noticeable = 500;

let underWay = false;

/** Sends long work that the player waits for. A second request meanwhile counts as cancelled. */
export async function sendLongWork(command: Command): Promise<Reply> {
  const reply = await waitFor(titleOf(command), (abort) => work(command, abort));
  return reply ?? { error: { code: "cancelled" } };
}

/** What is going on while the player waits for a command. */
function titleOf({ type }: Command): string {
  if (type === "open") return t("open.working.opening");
  const findsSteps = ["walkthrough", "steps", "review", "mark"].includes(type);
  return findsSteps ? t("open.working.steps") : t("open.working.puzzle");
}

/** Has the player wait for a task, which must not reject. It is not begun if another is under way. */
export async function waitFor<T>(
  title: string,
  task: (abort: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  if (underWay) return undefined;
  underWay = true;
  endRun();
  const request = new AbortController();
  const working = <Working title={title} />;
  const timer = setTimeout(() => openDialog(working), noticeable);
  let shown = false;
  const unwatch = dialog.subscribe((current) => {
    if (shown && current !== working) request.abort();
    shown = current === working;
  });
  const result = await task(request.signal);
  clearTimeout(timer);
  unwatch();
  if (shown) closeDialog();
  underWay = false;
  return result;
}

function Working({ title }: { title: string }) {
  const cancel = <Button onClick={closeDialog}>{t("common.cancel")}</Button>;
  return (
    <Dialog title={title} width="narrow" actions={cancel}>
      <progress aria-label={title} />
    </Dialog>
  );
}
