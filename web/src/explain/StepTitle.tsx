import type { Explanation } from "../protocol.gen";
import { go } from "../stage/go";
import { t } from "../text";
import { Button } from "../ui/Button";

/** A step's technique and its `part` in a longer hint, with the way to its lesson. */
export function StepTitle({ step, part }: { step: Explanation; part?: string }) {
  const { title, technique } = step;
  return (
    <div class="step-title">
      <h2>
        {title} {part && <small>{part}</small>}
      </h2>
      {technique && (
        <Button look="plain" icon="book" onClick={() => go("lesson", technique)}>
          {t("learn.lesson")}
        </Button>
      )}
    </div>
  );
}
