import { signal } from "@preact/signals";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text";
import { Button } from "./Button";
import { classes } from "./classes";
import { Prose } from "./Prose";

/** The open dialog. There is one at most: opening another replaces it. */
export const dialog = signal<VNode | null>(null);

/** The page's live regions. Every dialog holds them, as nothing behind it is spoken or can be pressed. */
export const DialogNotices = createContext<ComponentChildren>(null);

/** Where focus was before the first of a run of dialogs opened. */
let opener: Element | null = null;

export function openDialog(content: VNode): void {
  if (!dialog.value) opener = document.activeElement;
  dialog.value = content;
}

export function closeDialog(): void {
  // The page is inert until the element closes, and could not take the focus.
  document.querySelector("dialog")?.close();
  dialog.value = null;
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  opener = null;
}

/** A handler that closes the dialog, and then acts. */
export function closing(action: () => unknown): () => void {
  return () => {
    closeDialog();
    action();
  };
}

interface DialogProps {
  title: string;
  width?: "narrow" | "wide";
  /** Stays in view under the title: a Tabs bar. */
  tabs?: ComponentChildren;
  /** Buttons that stay in view at the foot. An element with `autofocus` takes the focus. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog; a sheet on a phone. Pass a component that renders one to openDialog. */
export function Dialog({ title, width, tabs, actions, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const notices = useContext(DialogNotices);
  const titleId = useId();
  const panel = tabs ? ({ role: "tabpanel", "aria-labelledby": titleId } as const) : {};
  useLayoutEffect(() => {
    element.current?.showModal();
    if (!element.current?.querySelector("[autofocus]")) heading.current?.focus();
  }, []);

  return (
    <dialog
      ref={element}
      class={classes("dialog", width)}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input sends "cancel" too, when its picker is dismissed.
        if (event.target === element.current) closeDialog();
      }}
      onClose={() => {
        // A browser may close it without asking first, as on the Back gesture.
        if (element.current?.isConnected) closeDialog();
      }}
      onKeyDown={moveAmongItems}
      onMouseDown={(event) => {
        if (event.target === element.current) closeDialog();
      }}
    >
      <div class="dialog-head">
        <h2 id={titleId} ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <Button look="plain" icon="close" onClick={closeDialog}>
          {t("common.close")}
        </Button>
      </div>
      {notices}
      {tabs}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-body" tabIndex={0} {...panel}>
        {children}
      </div>
      {actions && <div class="dialog-foot">{actions}</div>}
    </dialog>
  );
}

/** The up and down arrows run through the lines of a menu or list, from its title onwards. */
function moveAmongItems(event: KeyboardEvent): void {
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const focused = event.target as HTMLElement;
  if (!move || !focused.matches("h2, .item")) return;
  const items = [...document.querySelectorAll<HTMLElement>("dialog .item:enabled")];
  const from = Math.max(items.indexOf(focused), move < 0 ? 0 : -1);
  const next = items.at((from + move) % items.length);
  if (next) event.preventDefault();
  next?.focus();
}

interface ConfirmProps {
  title: string;
  text: string;
  action: string;
  onConfirm: () => void;
  /** Where Cancel leads, if not back to the board. */
  onCancel?: () => void;
  /** Little is at stake, so the action has the focus, and Enter agrees. */
  mild?: boolean;
}

/** Asks before something that cannot be taken back. */
export function Confirm(props: ConfirmProps) {
  const { title, text, action, onConfirm, onCancel = closeDialog, mild } = props;
  const actions = (
    <>
      <Button onClick={onCancel}>{t("common.cancel")}</Button>
      <Button look="primary" autofocus={mild} onClick={closing(onConfirm)}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} width="narrow" actions={actions}>
      <p>
        <Prose>{text}</Prose>
      </p>
    </Dialog>
  );
}
