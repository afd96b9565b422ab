import "../styles/index.css";
import { render } from "preact";
import { connect } from "../engine/client";
import type { Transport } from "../engine/transport";
import { setRoutes } from "../stage/go";
import { followHistory } from "../stage/screen";
import { Announcer } from "../ui/Announcer";
import { followAppearance, followInputDevice } from "../ui/appearance";
import { Banners } from "../ui/Banners";
import { DialogNotices, dialog } from "../ui/Dialog";
import { guardDoubleClicks } from "../ui/doubleClicks";
import { fitLabels } from "../ui/fitLabels";
import { startHeartbeat } from "./heartbeat";
import { acceptPuzzles } from "./incoming";
import { followLanguage } from "./language";
import { CurrentScreen, routes } from "./routes";
import { identifyPlayer, WhoIsPlaying, whoIsPlaying } from "./WhoIsPlaying";

/** Runs the page on an engine. It paints as soon as it has its words, and fills in when the engine first answers. */
export async function start(transport: Transport): Promise<void> {
  connect(transport);
  setRoutes(routes);
  followAppearance();
  followInputDevice();
  await followLanguage();
  render(<App />, document.getElementById("app") ?? document.body);
  void identifyPlayer(() => {
    startHeartbeat();
    acceptPuzzles();
  });
  followHistory();
  guardDoubleClicks();
  fitLabels();
}

function App() {
  return (
    <>
      {whoIsPlaying.value ? <WhoIsPlaying {...whoIsPlaying.value} /> : <CurrentScreen />}
      <OpenDialog />
      <Announcer />
    </>
  );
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
