import { useEffect, useState } from "preact/hooks";
import { work } from "../engine/client";
import type { Program, ProgramLink, Reply } from "../protocol.gen";
import { t } from "../text";
import { Copyable } from "../ui/Copyable";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { Refusal } from "../ui/Refusal";
import { Section } from "../ui/Section";
import { type Draft, question } from "./draft";
import { judge } from "./review";

const programNames: Record<Program, string> = {
  sudokupad: "SudokuPad",
  "f-puzzles": "f-puzzles",
  iss: "ISS",
};

export function ShareDraft({ current }: { current: Draft }) {
  const [{ draftLinks: links, error }, setReply] = useState<Reply>({});
  useEffect(() => {
    void work({ type: "shareDraft", ...question(current), ...current.about }).then(setReply);
  }, [current]);
  const solutions = judge.verdict.value?.solutions;
  return (
    <Dialog title={t("menu.share")}>
      <Refusal error={error} />
      {solutions && solutions !== "one" && (
        <Problem>{t(`editor.share.improper.${solutions}`)}</Problem>
      )}
      {!links && !error && <progress aria-label={t("menu.share")} />}
      {links?.link && (
        <Copyable
          label={t("editor.share.link", { program: t("app.name") })}
          action={t("editor.share.copy", { program: t("app.name") })}
          text={links.link}
        />
      )}
      {links?.others.map((other) => (
        <OtherProgram key={other.program} {...other} />
      ))}
      {links && <Copyable label={t("share.text")} action={t("share.copyText")} text={links.text} />}
      {links && Object.values(current.about).some(Boolean) && (
        <p class="quiet">{t("editor.share.wordsGoWith")}</p>
      )}
      {links && !links.link && <p class="quiet">{t("share.noLink")}</p>}
    </Dialog>
  );
}

function OtherProgram({ program, link, refusal }: ProgramLink) {
  const name = programNames[program];
  if (link)
    return (
      <Copyable
        label={t("editor.share.link", { program: name })}
        action={t("editor.share.copy", { program: name })}
        text={link}
      />
    );
  return (
    <Section title={t("editor.share.noLink", { program: name })}>
      <p>{refusal}</p>
    </Section>
  );
}
