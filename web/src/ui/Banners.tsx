import { signal } from "@preact/signals";
import { connection, state } from "../engine/client";
import { t } from "../text";
import { Button } from "./Button";
import { classes } from "./classes";
import { Icon } from "./Icon";

/** A notice about the program and not the game. It stays until it is closed or withdrawn. */
interface Banner {
  text: string;
  /** It is short and play goes on, so even on a phone it stands below the board, not over it. */
  brief?: boolean;
  action?: { label: string; run: () => void };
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

/** For an edition whose storage the browser has refused. */
export function showCannotSave(): void {
  showBanner("cannot-save", { text: t.banners.cannotSave });
}

/** For an edition that has fetched a newer version of itself. */
export function showUpdateReady(update: () => void): void {
  showBanner("update", {
    text: t.banners.updateReady,
    action: { label: t.banners.update, run: update },
  });
}

export function Banners() {
  return (
    <div class="banners" role="alert">
      {connection.value === "lost" && (
        <div class="banner">
          <Icon name="warning" />
          <p>
            {t.banners.connectionLost} {state.value?.canExit && t.banners.startAgain}
          </p>
        </div>
      )}
      {Object.entries(banners.value).map(([name, { text, brief, action }]) => (
        <div class={classes("banner", brief && "brief")} key={name}>
          <p>{text}</p>
          {action && <Button onClick={action.run}>{action.label}</Button>}
          <Button onClick={() => hideBanner(name)}>{t.common.close}</Button>
        </div>
      ))}
    </div>
  );
}
