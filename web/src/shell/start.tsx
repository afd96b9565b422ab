import "../styles/index.css";
import { render } from "preact";
import { connect, state } from "../engine/client";
import { settings } from "../engine/settings";
import type { Transport } from "../engine/transport";
import { Loading, Play } from "../play/Play";
import { t } from "../text";
import { DialogNotices, dialog } from "../ui/Dialog";
import { Announcer } from "./Announcer";
import { followAppearance } from "./appearance";
import { Banners } from "./Banners";
import { guardDoubleClicks } from "./doubleClicks";
import { startHeartbeat } from "./heartbeat";
import { acceptPuzzles } from "./incoming";
import { followHistory, screen } from "./screen";

/** Runs the page on an engine. It paints at once, and fills in when the engine first answers. */
export function start(transport: Transport): void {
  document.documentElement.lang = t.locale;
  connect(transport);
  followAppearance();
  render(<App />, document.getElementById("app") ?? document.body);
  startHeartbeat();
  acceptPuzzles();
  followHistory();
  guardDoubleClicks();
}

function App() {
  return (
    <>
      {screen.value ?? <Game />}
      <OpenDialog />
      <Announcer />
    </>
  );
}

function Game() {
  if (!state.value || !settings.value) return <Loading />;
  return <Play game={state.value.game} settings={settings.value} />;
}

const notices = (
  <>
    <Banners />
    <Announcer inDialog />
  </>
);

function OpenDialog() {
  return <DialogNotices.Provider value={notices}>{dialog.value}</DialogNotices.Provider>;
}
