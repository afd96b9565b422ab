// The edition that any static host serves, with the engine in a worker.

import { canChangePlayer } from "../game/players";
import { start } from "../shell/start";
import { t } from "../text";
import { showBanner } from "../ui/Banners";
import { keepOffline } from "./offline";
import { watchingStorage } from "./storage";
import { workerTransport } from "./transport";

const update = { label: () => t("banners.update"), run: () => location.reload() };

const engine = workerTransport((canSave) => {
  canChangePlayer.value = canSave;
  if (!canSave) showBanner("cannot-save", { text: () => t("banners.cannotSave") });

  // Only now, so that the engine is downloaded once. A browser that refuses still plays online.
  const text = () => t("banners.updateReady");
  keepOffline(() => showBanner("update", { text, action: update })).catch(console.warn);
});
void start(watchingStorage(engine));

// Some browsers put the question to the player, so it waits until there is one.
addEventListener("click", askToKeepGames);
addEventListener("keydown", askToKeepGames);

/** Without this a browser that runs short of space may delete the games. */
function askToKeepGames(): void {
  removeEventListener("click", askToKeepGames);
  removeEventListener("keydown", askToKeepGames);
  void navigator.storage?.persist?.();
}
