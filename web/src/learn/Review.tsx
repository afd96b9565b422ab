import { settings } from "../engine/settings";
import type { Review, Slip, Stretch } from "../protocol.gen";
import { t } from "../text";
import { Button, Item } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dialog, openDialog } from "../ui/Dialog";
import { Section } from "../ui/Section";
import { Bars } from "./Bars";
import { showLesson } from "./Lesson";
import { showPractice } from "./Practice";
import { wordAdvice, wordChart, wordSlip, wordStall, wordWayOn } from "./reviewWords";
import { showPath, showWalkthrough } from "./Walkthrough";
import { requestWorded, useWorded, type Worded } from "./worded";

/** In a very quick game even the longest pauses, if shorter than this, are not worth a look. */
const leastStall = 5000;

/** Looks back over the game, which must be over. */
export async function showReview(): Promise<void> {
  const review = await requestWorded({ type: "review" }, (reply) => reply.review);
  if (review) openDialog(<ReviewDialog worded={review} />);
}

function ReviewDialog({ worded }: { worded: Worded<Review> }) {
  const review = useWorded(worded);
  const { layout, needed, slips, uncounted = [], practise } = review;
  const timed = !!settings.value?.showClock;
  const actions = (
    <>
      <Button onClick={() => showWalkthrough()}>{t("walkthrough.title")}</Button>
      <Button look="primary" onClick={() => showPractice(practise.technique)}>
        {t("review.practise", { technique: practise.title })}
      </Button>
    </>
  );
  return (
    <Dialog title={t("review.title")} width="wide" actions={actions}>
      <Section title={t("review.needed")}>
        <div class="buttons">
          {needed.map(({ technique, title, count }) => (
            <Button key={technique} icon="book" onClick={() => showLesson(technique)}>
              {title} <span class="quiet figure">{t("review.times", { count })}</span>
            </Button>
          ))}
        </div>
      </Section>
      <Time worded={worded} timed={timed} />
      <Section title={t("terms.mistakes")}>
        {slips.length === 0 && (
          <p>
            {review.givenUp || review.uncounted ? t("review.noneCounted") : t("review.allRight")}
          </p>
        )}
        <Slips slips={slips} size={layout.size} timed={timed} />
        {uncounted.length > 0 && <p>{t("review.uncounted", { count: uncounted.length })}</p>}
        <Slips slips={uncounted} size={layout.size} timed={timed} />
      </Section>
      <Section title={t("review.next")}>
        <p>{wordAdvice(review)}</p>
      </Section>
    </Dialog>
  );
}

function Slips({ slips, size, timed }: { slips: Slip[]; size: number; timed: boolean }) {
  return (
    <ul class="slips">
      {slips.map((slip, i) => (
        <li key={`${i} ${slip.at}`}>{wordSlip(slip, size, timed)}</li>
      ))}
    </ul>
  );
}

function kindOf({ slips, hints, again, gaveUp }: Stretch): string {
  const trouble = slips > 0 ? "slipped" : hints > 0 && "helped";
  return classes(trouble || (again ? "again" : "past"), gaveUp && "given-up");
}

/** The places at which the player was held up. */
function holdUps({ stalls, givenUp }: Review, timed: boolean) {
  const places = stalls
    .filter(({ took, gaveUp }) => took >= leastStall && !gaveUp)
    .map((stall, rank) => ({ stall, label: wordStall(stall, rank, timed) }));
  if (givenUp?.title) places.push({ stall: givenUp, label: t("review.givenUp") });
  return places;
}

/** Where the time went. Without the clock, it has no times or chart. */
function Time({ worded, timed }: { worded: Worded<Review>; timed: boolean }) {
  const { stretches } = worded.value;
  const bars = stretches.map((stretch) => ({ value: stretch.took, kind: kindOf(stretch) }));
  const places = holdUps(worded.value, timed);
  const revisit = (index: number) =>
    showPath(worded, (review) => {
      const { label = "", stall } = holdUps(review, timed)[index] ?? {};
      return { title: label, layout: review.layout, scenes: stall?.scenes ?? [] };
    });
  const charted = timed && stretches.some(({ gaveUp }) => !gaveUp);
  if (!charted && places.length === 0) return null;
  return (
    <Section title={timed ? t("review.time") : t("review.pauses")}>
      {charted && (
        <figure class="timeline">
          <Bars bars={bars} />
          <figcaption class="quiet">{wordChart(stretches)}</figcaption>
        </figure>
      )}
      <div class="item-columns">
        {places.map(({ stall, label }, index) => (
          <Item
            key={`${stall.start} ${label}`}
            icon="eye"
            label={label}
            detail={wordWayOn(stall)}
            onClick={() => revisit(index)}
          />
        ))}
      </div>
    </Section>
  );
}
