import { useRef, useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "./Button";
import { Field } from "./fields";

/** A text to pass on, with a button that copies it. */
export function Copyable({ label, action, text }: { label: string; action: string; text: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState("");
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(t("share.copied"));
    } catch {
      // A tablet that reaches the game by plain HTTP has only the older way.
      setOutcome(document.execCommand("copy") ? t("share.copied") : t("share.copyByHand"));
    }
  };
  return (
    <div class="stack">
      <Field label={label}>
        <textarea ref={field} class="code" rows={3} readOnly value={text} />
      </Field>
      <div class="buttons">
        <Button onClick={copy}>{action}</Button>
        <span class="outcome" role="status">
          {outcome}
        </span>
      </div>
    </div>
  );
}
