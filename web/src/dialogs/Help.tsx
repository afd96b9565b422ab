import { useState } from "preact/hooks";
import { Sketch } from "../board/Sketch";
import { state } from "../engine/client";
import type { ScoreView } from "../protocol.gen";
import { t, texts } from "../text";
import { gridName } from "../text/terms";
import { Dialog } from "../ui/Dialog";
import { Section } from "../ui/Section";
import { Tabs } from "../ui/Tabs";
import { KeyHelp } from "./KeyHelp";

const pages = { rules: Rules, variants: Variants, controls: Controls, score: Score };

export function Help({ first = "rules" }: { first?: keyof typeof pages }) {
  const [page, setPage] = useState(first);
  const Page = pages[page];
  const tabs = <Tabs labels={texts("help.pages")} value={page} onChange={setPage} />;
  return (
    <Dialog title={t("menu.help")} tabs={tabs}>
      <Page />
    </Dialog>
  );
}

function Topics({ topics }: { topics: { title: string; text: string }[] }) {
  return topics.map(({ title, text }) => (
    <Section key={title} title={title}>
      <p>{text}</p>
    </Section>
  ));
}

function Rules() {
  const topics = ["oneRule", "begin", "notes", "stuck", "paper", "nothingLost"] as const;
  return <Topics topics={topics.map((topic) => texts(`help.rules.${topic}`))} />;
}

function Variants() {
  return (
    <>
      <Grids />
      <Topics topics={[texts("help.moreRules.killer"), texts("help.moreRules.others")]} />
    </>
  );
}

function Grids() {
  return state.value?.offers.map((offer) => (
    <section class="illustrated" key={gridName(offer)}>
      <Sketch {...offer} />
      <div>
        <h3>{gridName(offer)}</h3>
        <p>{t(`help.grids.${offer.variant}`, { size: offer.size })}</p>
      </div>
    </section>
  ));
}

function Controls() {
  return (
    <>
      <KeyHelp />
      <Topics topics={[texts("help.pointing.mouse"), texts("help.pointing.touch")]} />
    </>
  );
}

function Score() {
  const score = state.value?.game.score;
  const current = score?.scored ? [costsOf(score)] : [];
  const topics = ["counting", "mistakes", "aids", "noPressure"] as const;
  const general = topics.map((topic) => texts(`help.score.${topic}`));
  return <Topics topics={[...current, ...general]} />;
}

function costsOf({ perSecond, perMistake, perAid }: ScoreView) {
  const text = t("help.thisGame.text", { count: perSecond, perMistake, perAid });
  return { title: t("help.thisGame.title"), text };
}
