import { useMemo } from "preact/hooks";
import type { About } from "../protocol.gen";
import { t } from "../text";
import { Button } from "../ui/Button";
import { closeDialog, Dialog } from "../ui/Dialog";
import { Field } from "../ui/fields";
import { change, draft } from "./draft";

/** The most characters that a game keeps of each. */
const longest: Record<keyof About, number> = { title: 120, author: 120, rulesText: 10_000 };

/** The title, the author and the rules in the setter's words. They are kept as they are typed. */
export function AboutDraft() {
  const typing = useMemo(() => ({}), []);
  const bound = (part: keyof About) => ({
    value: draft.value?.about[part] ?? "",
    maxLength: longest[part],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      change(({ about }) => ({ about: { ...about, [part]: currentTarget.value } }), typing),
  });
  const done = (
    <Button look="primary" onClick={closeDialog}>
      {t("editor.done")}
    </Button>
  );
  return (
    <Dialog title={t("editor.about.heading")} actions={done}>
      <Field label={t("editor.about.title")}>
        <input {...bound("title")} />
      </Field>
      <Field label={t("editor.about.author")}>
        <input {...bound("author")} />
      </Field>
      <Field label={t("editor.about.rulesText")}>
        <textarea rows={5} {...bound("rulesText")} />
      </Field>
      <p class="quiet">{t("editor.about.detail")}</p>
    </Dialog>
  );
}
