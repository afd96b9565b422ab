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
  if (underWay) return { error: { code: "cancelled" } };
  underWay = true;
  endRun();
  const request = new AbortController();
  const working = <Working title={t.open.working(command)} />;
  const timer = setTimeout(() => openDialog(working), noticeable);
  let shown = false;
  const unwatch = dialog.subscribe((current) => {
    if (shown && current !== working) request.abort();
    shown = current === working;
  });
  const reply = await work(command, request.signal);
  clearTimeout(timer);
  unwatch();
  if (shown) closeDialog();
  underWay = false;
  return reply;
}

function Working({ title }: { title: string }) {
  const cancel = <Button onClick={closeDialog}>{t.common.cancel}</Button>;
  return (
    <Dialog title={title} width="narrow" actions={cancel}>
      <progress aria-label={title} />
    </Dialog>
  );
}
