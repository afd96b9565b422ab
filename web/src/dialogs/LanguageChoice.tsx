import { useRef, useState } from "preact/hooks";
import { language } from "../engine/language";
import { settings } from "../engine/settings";
import { englishCatalogue, phrase, t } from "../text";
import { browserLanguage, catalogueOf, languageFor, languages, ownName } from "../text/languages";
import { Problem } from "../ui/fields";
import { Icon } from "../ui/Icon";

/**
 * Someone who has chosen a language that they cannot read must find the way back. So it has a
 * globe, its label is in English too, and each language goes by its own name.
 */
export function LanguageChoice({ onChange }: { onChange: (language: string) => unknown }) {
  /** The choice whose catalogue is on its way. */
  const [awaited, setAwaited] = useState<string>();
  const [unavailable, setUnavailable] = useState("");
  const latest = useRef("");
  const { language: stored = "" } = settings.value ?? {};

  // The setting changes only once its catalogue is here, so a failure leaves all as it was.
  async function choose(setting: string) {
    latest.current = setting;
    setAwaited(setting);
    setUnavailable("");
    const tag = languageFor(setting);
    const fetched = await catalogueOf(tag).catch(() => null);
    if (latest.current !== setting) return;
    if (fetched) onChange(setting);
    else setUnavailable(tag);
    setAwaited(undefined);
  }

  const byName = [...languages].sort((a, b) => ownName(a).localeCompare(ownName(b), "en"));
  return (
    <div class="stack">
      <label class="field language-choice">
        <span>
          <Icon name="globe" />
          {t("settings.language.label")}{" "}
          {language.value !== "en" && (
            <small lang="en">{englishCatalogue.say(phrase("settings.language.label"))}</small>
          )}
        </span>
        <select
          value={awaited ?? (languages.includes(stored) ? stored : "")}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="">
            {t("settings.language.automatic", { language: ownName(browserLanguage.value) })}
          </option>
          {byName.map((tag) => (
            <option key={tag} value={tag} lang={tag}>
              {ownName(tag)}
            </option>
          ))}
        </select>
      </label>
      {unavailable && (
        <Problem>{t("settings.language.unavailable", { language: ownName(unavailable) })}</Problem>
      )}
    </div>
  );
}
