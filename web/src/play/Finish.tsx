import { focusBoard } from "../board/Board";
import { begin } from "../dialogs/begin";
import { Scores } from "../dialogs/Scores";
import { showReview } from "../learn/Review";
import { t } from "../text";
import { Button } from "../ui/Button";
import { openDialog } from "../ui/Dialog";
import { Facts } from "../ui/Facts";
import { Icon } from "../ui/Icon";
import { RemarkCard } from "./Coach";
import { remark } from "./feedback";
import { act } from "./input";
import type { PlayProps } from "./Play";
import { Signature, signing } from "./Signature";

/** The result of a complete board, and what to do next. */
export function Finish({ game, settings }: PlayProps) {
  const { score } = game;
  const won = game.status === "solved";
  const facts = {
    ...(settings.showClock && { [t.terms.time]: t.format.duration(game.clock.elapsed) }),
    ...(settings.showScore && score.scored && { [t.terms.score]: t.format.number(score.points) }),
    [t.terms.mistakes]: t.format.number(score.mistakes),
  };
  const unsigned = score.ranked && (!game.player || signing.value === game.id);
  const justWon = remark.value?.about?.code === "solved";
  const news = justWon ? null : remark.value;
  return (
    <div class="card finish">
      {news && <RemarkCard {...news} />}
      <div class="finish-head">
        <Icon name={won ? "trophy" : "key"} />
        <h3>{won ? t.finish.solved : t.finish.revealed}</h3>
        <p class="quiet">{won ? t.finish.verdict(score) : t.finish.revealedDetail}</p>
      </div>
      {won && <Facts facts={facts} />}
      {unsigned && <Signature game={game} lastName={settings.player} justWon={justWon} />}
      <div class="buttons">
        <Button look="primary" onClick={() => begin({ type: "new" })}>
          {t.finish.another}
        </Button>
        {!game.manySolutions && <Button onClick={showReview}>{t.review.open}</Button>}
        {score.ranked && !unsigned && (
          <Button onClick={() => openDialog(<Scores />)}>{t.menu.highScores}</Button>
        )}
        {!won && game.canUndo && (
          <Button onClick={() => act({ type: "undo" }, t.play.undone).then(focusBoard)}>
            {t.tools.undo}
          </Button>
        )}
      </div>
    </div>
  );
}
