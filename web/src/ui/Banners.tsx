import { signal } from "@preact/signals";
import { connection, state } from "../engine/client";
import { t } from "../text";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { Prose } from "./Prose";

/** A notice about the program and not the game. It stays until it is closed or withdrawn. */
interface Banner {
  /** The words are asked for each time, since a banner may outlast a language. */
  text: () => string;
  action?: { label: () => string; run: () => void };
}

const banners = signal<Record<string, Banner>>({});

/** Shows a banner, in place of any other of that name. */
export function showBanner(name: string, banner: Banner): void {
  banners.value = { ...banners.peek(), [name]: banner };
}

export function hideBanner(name: string): void {
  const { [name]: hidden, ...rest } = banners.peek();
  if (hidden) banners.value = rest;
}

export function Banners() {
  return (
    <div class="banners" role="alert">
      {connection.value === "lost" && (
        <div class="banner urgent">
          <Icon name="warning" />
          <p>
            {t("banners.connectionLost")} {state.value?.canExit && t("banners.startAgain")}
          </p>
        </div>
      )}
      {Object.entries(banners.value).map(([name, { text, action }]) => (
        <div class="banner" key={name}>
          <p>
            <Prose>{text()}</Prose>
          </p>
          {action && <Button onClick={action.run}>{action.label()}</Button>}
          <Button onClick={() => hideBanner(name)}>{t("common.close")}</Button>
        </div>
      ))}
    </div>
  );
}
