import { connection, send } from "../engine/client";
import { report } from "../game/feedback";
import { showScreen } from "../stage/screen";
import { t, texts } from "../text";
import { Confirm } from "../ui/Dialog";

/** Asks before the program is stopped. */
export function ConfirmExit() {
  return <Confirm {...texts("menu.confirmExit")} onConfirm={exit} />;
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
