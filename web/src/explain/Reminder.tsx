import { t } from "../text";

/** A technique in one line, and the meaning of any word in it that a beginner may not know. */
export function Reminder({ text }: { text: string }) {
  const meanings = t.learn.glossary.filter(({ word }) => word.test(text));
  return (
    <>
      <p class="lead">{text}</p>
      {meanings.length > 0 && <small>{meanings.map(({ meaning }) => meaning).join(" ")}</small>}
    </>
  );
}
