import { focusBoard } from "../board/Board";
import { begin } from "../game/begin";
import { remark } from "../game/feedback";
import { undo } from "../game/input";
import { playingName } from "../game/players";
import type { ScoreView } from "../protocol.gen";
import { go } from "../stage/go";
import { t } from "../text";
import { format } from "../text/format";
import { Button } from "../ui/Button";
import { Facts } from "../ui/Facts";
import { Icon } from "../ui/Icon";
import { GameRemark } from "./Coach";
import { NameForm, naming } from "./NameForm";
import type { PlayProps } from "./props";

/** The result of a complete board, and what to do next. */
export function Finish({ game, settings }: PlayProps) {
  const { score } = game;
  const won = game.status === "solved";
  const facts = {
    ...(settings.showClock && { [t("terms.time")]: format.duration(game.clock.elapsed) }),
    ...(settings.showScore && score.scored && { [t("terms.score")]: format.number(score.points) }),
    [t("terms.mistakes")]: format.number(score.mistakes),
  };
  // Among several players, a score that has no name goes by its owner's.
  const unnamed = !game.player || naming.value === game.id;
  const asksName = score.ranked && unnamed && !playingName.value;
  const justWon = remark.value?.about?.code === "solved";
  const news = justWon ? null : remark.value;
  return (
    <div class="card finish">
      {news && <GameRemark {...news} />}
      <div class="finish-head">
        <Icon name={won ? "trophy" : "key"} />
        <h3>{won ? t("finish.solved") : t("finish.revealed")}</h3>
        <p class="quiet">{won ? verdict(score) : t("finish.revealedDetail")}</p>
      </div>
      {won && <Facts facts={facts} />}
      {asksName && <NameForm game={game} lastName={settings.player} justWon={justWon} />}
      <div class="buttons">
        <Button look="primary" onClick={() => begin({ type: "new" })}>
          {t("finish.another")}
        </Button>
        {!game.manySolutions && <Button onClick={() => go("review")}>{t("review.open")}</Button>}
        {score.ranked && !asksName && (
          <Button onClick={() => go("scores")}>{t("menu.highScores")}</Button>
        )}
        {!won && game.canUndo && (
          <Button onClick={() => undo().then(focusBoard)}>{t("tools.undo")}</Button>
        )}
      </div>
    </div>
  );
}

function verdict({ scored, forfeited, assisted, mistakes }: ScoreView): string {
  if (forfeited) return t("finish.verdict.forfeited");
  if (!scored) return t("finish.verdict.unscored");
  if (assisted) return t("finish.verdict.assisted");
  return mistakes === 0 ? t("finish.verdict.flawless") : t("finish.verdict.unaided");
}
