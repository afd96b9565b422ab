import { useEffect, useState } from "preact/hooks";
import { gameAlphabet } from "../engine/alphabet";
import { received } from "../engine/client";
import { RuleList } from "../explain/Rules";
import { playingName } from "../game/players";
import type { GameView } from "../protocol.gen";
import { go } from "../stage/go";
import { t } from "../text";
import { format } from "../text/format";
import { difficultyName, puzzleName } from "../text/terms";
import { arrangement } from "../ui/appearance";
import { classes } from "../ui/classes";
import { Tool } from "../ui/Tool";
import { togglePause } from "./pause";
import type { PlayProps } from "./props";

/** It lies beside the script, which on the site is in another folder than the page. */
const logo = new URL("icon.svg", import.meta.url).href;

export function Brand() {
  return (
    <h1 class="brand">
      <img src={logo} alt="" />
      <span>{t("app.name")}</span>
    </h1>
  );
}

export function Header(props: PlayProps) {
  const { game } = props;
  const { paused } = game.clock;
  const custom = game.layout.variant === "custom";
  const hasRules = custom || !!game.rulesText;
  // A fourth tool leaves a phone's head no room for the longer label.
  const newGame =
    hasRules && arrangement.value !== "desk"
      ? { label: t("play.newGameBrief"), name: t("menu.newGame") }
      : { label: t("menu.newGame") };
  return (
    <div class="play-head">
      <Brand />
      <div class="title">
        {playingName.value && <bdi class="playing-name">{playingName.value}</bdi>}
        <h2>
          {difficultyName(game)}
          {game.estimated && <small class="estimated"> {t("terms.estimated")}</small>}
        </h2>
        <p class={classes((game.origin.title || game.origin.author) && "own-title")}>
          {puzzleName(game.layout, game.origin)}
        </p>
      </div>
      <div class="printed-rule">
        {custom ? (
          <RuleList statements={game.layout.statements ?? []} alphabet={gameAlphabet.value} />
        ) : (
          t(`help.grids.${game.layout.variant}`, { size: game.layout.size })
        )}
      </div>
      <Figures {...props} />
      {game.status === "playing" && !game.won && (
        <Tool
          class="pause"
          icon={paused ? "play" : "pause"}
          label={paused ? t("play.resume") : t("play.pause")}
          onClick={togglePause}
        />
      )}
      <div class="menus">
        {hasRules && <Tool icon="rules" label={t("rules.title")} onClick={() => go("rules")} />}
        <Tool icon="plus" {...newGame} onClick={() => go("newGame")} />
        <Tool icon="menu" label={t("menu.title")} onClick={() => go("menu")} />
      </div>
    </div>
  );
}

function Figures({ game, settings }: PlayProps) {
  const { elapsed, points } = useLiveFigures(game);
  return (
    <dl class="figures">
      {settings.showClock && (
        <div>
          <dt>{t("terms.time")}</dt>
          <dd data-figure="time">{format.duration(elapsed)}</dd>
        </div>
      )}
      {settings.showScore && game.score.scored && !game.score.forfeited && (
        <div>
          <dt>{t("terms.score")}</dt>
          <dd data-figure="score">{format.number(points)}</dd>
        </div>
      )}
    </dl>
  );
}

/** Counts the clock and the score on from the engine's latest state, a second at a time. */
function useLiveFigures({ clock, score }: GameView) {
  const [, redrawAt] = useState(0);
  const since = performance.now() - (received.value?.at ?? 0);
  const elapsed = clock.elapsed + (clock.running ? Math.min(since, clock.lease) : 0);
  useEffect(() => {
    if (!clock.running || since > clock.lease) return;
    const timer = setTimeout(() => redrawAt(performance.now()), 1000 - (elapsed % 1000));
    return () => clearTimeout(timer);
  });
  const seconds = Math.floor(elapsed / 1000) - Math.floor(clock.elapsed / 1000);
  return { elapsed, points: Math.max(0, score.points - seconds * score.perSecond) };
}
