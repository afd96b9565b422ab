import { computed, signal } from "@preact/signals";
import { connection, gameId, send, sendKeepalive, waiting } from "../engine/client";
import { language } from "../engine/language";
import { reportTrouble } from "../game/feedback";
import { endRun } from "../game/stepping";
import { screen } from "../stage/screen";

/** The engine stops the clock by itself if it hears nothing for a few beats. */
const beat = 4000;

const pageVisible = signal(document.visibilityState === "visible");
const inView = computed(() => pageVisible.value && !screen.value);

/** Tells the engine whether the game is in view. Its answers bring in other tabs' moves too. */
export function startHeartbeat(): void {
  const tick = () => void send({ type: "tick", visible: inView.peek() }).then(reportTrouble);
  const leave = () => {
    pageVisible.value = false;
    endRun(sendKeepalive);
    void sendKeepalive({ type: "tick", visible: false });
  };
  const follow = () => {
    if (document.visibilityState === "visible") pageVisible.value = true;
    else leave();
  };
  document.addEventListener("visibilitychange", follow);
  addEventListener("pageshow", follow);
  addEventListener("pagehide", leave);
  addEventListener("beforeunload", (event) => {
    if (connection.peek() === "lost" && waiting.peek() > 1) event.preventDefault();
  });

  // In another language the answer has the puzzle's title and rules anew.
  computed(() => [gameId.value, inView.value, language.value].join()).subscribe(tick);
  setInterval(() => {
    if (pageVisible.peek() && waiting.peek() === 0) tick();
  }, beat);
}
