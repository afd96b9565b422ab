import type { Lesson } from "../protocol.gen";

/** A technique in one line, and the meaning of any word in it that a beginner may not know. */
export function Reminder({ reminder, glossary }: Pick<Lesson, "reminder" | "glossary">) {
  return (
    <>
      <p class="lead">{reminder}</p>
      {glossary && <small>{glossary.join(" ")}</small>}
    </>
  );
}
