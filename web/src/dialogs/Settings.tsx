import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { send, state } from "../engine/client";
import { changeSettings, settings } from "../engine/settings";
import type { Reply, Settings } from "../protocol.gen";
import { type GroupIn, isPlainKey, t, texts } from "../text";
import { wordMessage } from "../text/messages";
import { Button } from "../ui/Button";
import { Dialog, openDialog } from "../ui/Dialog";
import { Choice, Field, optionsOf, Problem, Toggle } from "../ui/fields";
import { Section } from "../ui/Section";
import { Tabs } from "../ui/Tabs";
import { download } from "./download";
import { LanguageChoice } from "./LanguageChoice";
import { Open } from "./Open";
import { PlayersButton } from "./Players";

const pages = { general: General, play: Playing, input: Input, display: Display, data: Data };

/** Why the last change was not taken. */
const problem = signal("");

async function change(wanted: Partial<Settings>): Promise<boolean> {
  return taken(await changeSettings(wanted));
}

function taken({ error }: Reply): boolean {
  problem.value = error ? wordMessage(error) : "";
  return !error;
}

export function SettingsDialog() {
  const [page, setPage] = useState<keyof typeof pages>(() => {
    problem.value = "";
    return "general";
  });
  const Page = pages[page];
  const tabs = <Tabs labels={texts("settings.pages")} value={page} onChange={setPage} />;
  return (
    <Dialog title={t("menu.settings")} tabs={tabs}>
      {problem.value && <Problem>{problem.value}</Problem>}
      <Page />
    </Dialog>
  );
}

function Switch({ name }: { name: GroupIn<"settings.switches"> }) {
  return (
    <Toggle
      {...texts(`settings.switches.${name}`)}
      checked={!!settings.value?.[name]}
      onChange={(checked) => change({ [name]: checked })}
    />
  );
}

function Pick({ name }: { name: GroupIn<"settings.choices"> }) {
  const options: Record<string, string> = texts(`settings.choices.${name}.options`);
  const details = name === "onClash" ? texts("settings.choices.onClash.details") : undefined;
  return (
    <Choice<string>
      label={t(`settings.choices.${name}.label`)}
      options={optionsOf<string>(options, details)}
      listed={!!details}
      value={settings.value?.[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );
}

function General() {
  return (
    <>
      <LanguageChoice onChange={(language) => change({ language })} />
      <Choice
        listed
        label={t("settings.preset")}
        options={optionsOf(texts("settings.presets"), texts("settings.presetDetails"))}
        value={settings.value?.chosen ? settings.value.preset : undefined}
        onChange={(preset) => change({ preset, chosen: true })}
      />
      <OwnChoices />
      <Pick name="theme" />
      <div class="stack">
        <Switch name="largePrint" />
        <Switch name="sound" />
      </div>
      <PlayersButton />
    </>
  );
}

/** The label of a setting, if it has a switch or a choice of its own. */
function labelOf(name: string): string[] {
  const keys = [`settings.switches.${name}.label`, `settings.choices.${name}.label`];
  return keys.filter(isPlainKey).map((key) => t(key));
}

/** Says which settings a style has left as the player set them, and offers the style's. */
function OwnChoices() {
  const { own = [], preset = "standard" } = settings.value ?? {};
  const kept = own.flatMap(labelOf);
  if (kept.length === 0) return null;
  // Large print outlasts a preset unless it is named.
  const change = { largePrint: preset === "simple" };
  const reset = async () => taken(await send({ type: "settings", preset, change }));
  return (
    <div class="stack" role="status">
      <p class="quiet">{t("settings.ownKept", { choices: kept })}</p>
      <div class="buttons">
        <Button onClick={reset}>
          {t("settings.resetOwn", { preset: t(`settings.presets.${preset}`) })}
        </Button>
      </div>
    </div>
  );
}

function Playing() {
  const points = settings.value?.showScore ? state.value?.game.candidatesCost : undefined;
  return (
    <>
      <Pick name="onClash" />
      <div class="stack">
        <Pick name="candidates" />
        <p class="quiet">
          {points
            ? t("settings.candidatesCost", { count: points })
            : t("settings.candidatesAreHelp")}
        </p>
      </div>
      <div class="stack">
        <Switch name="flagWrong" />
        <Switch name="tidyNotes" />
        <Switch name="protectEntries" />
      </div>
    </>
  );
}

function Input() {
  return (
    <>
      <Pick name="inputOrder" />
      <div class="stack">
        <Switch name="mouseSteps" />
        <Switch name="hoverTyping" />
        <Switch name="expertTools" />
      </div>
      <Pick name="keypadSide" />
      <Pick name="keypadShape" />
    </>
  );
}

function Display() {
  return (
    <>
      <div class="stack">
        <Switch name="highlightPeers" />
        <Switch name="highlightDigits" />
        <Switch name="showRemaining" />
        <Switch name="showClock" />
        <Switch name="showScore" />
        <Switch name="cellsInWords" />
        <Switch name="shortMenu" />
      </div>
      <SymbolChoice />
    </>
  );
}

function SymbolChoice() {
  const { symbols = "digits" } = settings.value ?? {};
  const kept = symbols !== "digits" && !state.value?.game.layout.alphabets?.[symbols];
  return (
    <div class="stack">
      <Pick name="symbols" />
      <p class="quiet" role="status">
        {t("settings.symbolsDetail")} {kept && <strong>{t("settings.symbolsKept")}</strong>}
      </p>
      <Switch name="lettersPastNine" />
    </div>
  );
}

function Data() {
  return (
    <>
      <Section title={t("settings.backup")}>
        <p class="quiet">{t("settings.backupDetail")}</p>
        <div class="buttons">
          <Button icon="save" onClick={() => download("backup")}>
            {t("settings.saveBackup")}
          </Button>
          <Button icon="folder" onClick={() => openDialog(<Open />)}>
            {t("settings.restoreBackup")}
          </Button>
        </div>
        <p class="quiet">
          {state.value?.canExit ? t("settings.keptByProgram") : t("settings.keptByBrowser")}
        </p>
      </Section>
      <SiteAddress />
    </>
  );
}

function SiteAddress() {
  const [address, setAddress] = useState(settings.value?.siteAddress ?? "");
  const [saved, setSaved] = useState(false);
  const save = async (event: Event) => {
    event.preventDefault();
    setSaved(await change({ siteAddress: address.trim() }));
  };
  return (
    <div class="stack">
      <form class="inline-form" onSubmit={save}>
        <Field label={t("settings.siteAddress")}>
          <input
            type="url"
            value={address}
            onInput={(event) => {
              setAddress(event.currentTarget.value);
              setSaved(false);
            }}
          />
        </Field>
        <Button type="submit">{t("common.save")}</Button>
      </form>
      <p class="quiet">{t("settings.siteAddressDetail")}</p>
      <p class="outcome" role="status">
        {saved && t("settings.saved")}
      </p>
    </div>
  );
}
