import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { keyStrip } from "../board/Keypad";
import { AlphabetContext } from "../board/symbols";
import { ZoomTools } from "../board/ZoomTools";
import { mainSize, zoomable } from "../board/zoom";
import { type Alphabet, numbers } from "../engine/alphabet";
import { settings } from "../engine/settings";
import { t } from "../text";
import { arrangement } from "../ui/appearance";
import { Banners } from "../ui/Banners";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { dialog } from "../ui/Dialog";
import { useMoreBelow } from "../ui/useMoreBelow";

interface StageProps {
  /** A StageHead, or the game's own header. */
  head: ComponentChildren;
  board: ComponentChildren;
  /** A picture to compare the board with, at the same size. */
  picture?: ComponentChildren;
  /** Words about the board. They scroll within their place, and never cover or move it. */
  coach: ComponentChildren;
  /** The coach's place is enlarged for a long text: the keypad shrinks on a desk, and elsewhere gives way. */
  expanded?: boolean;
  /** One row above the keypad, such as a killer's sums. */
  aids?: ComponentChildren;
  keypad?: ComponentChildren;
  /** How the board and the keypad show digits, if not as numbers. */
  alphabet?: Alphabet;
  /** A row of Tool buttons. */
  tools?: ComponentChildren;
  /** The keypad and the tools are out of use, as in a pause. */
  disabled?: boolean;
  /** A click on the empty part of the page. */
  onBackdrop?: () => void;
}

/** The arrangement of every screen that has a board, from a small phone to a wide desk. */
export function Stage(props: StageProps) {
  const { head, board, picture, coach, expanded, aids, keypad, tools, disabled, onBackdrop } =
    props;
  const words = useRef<HTMLElement>(null);
  useMoreBelow(words);
  const onMouseDown = (event: MouseEvent) => {
    const target = event.target as Element;
    // A clicked button leaves the focus on the board, so that typing goes on working.
    if (target.closest("button")) event.preventDefault();
    else if (target.matches(".stage-room, .stage, .board-room")) onBackdrop?.();
  };
  const strip = keyStrip(mainSize.value);
  return (
    <AlphabetContext.Provider value={props.alphabet ?? numbers}>
      <main class="stage-room" onMouseDown={onMouseDown}>
        <div
          class="stage"
          data-arrangement={arrangement.value}
          data-side={settings.value?.keypadSide}
          data-keypad={keypad && !picture ? settings.value?.keypadShape : undefined}
          data-expanded={expanded ? "" : undefined}
          data-picture={picture ? "" : undefined}
          data-aids={aids ? "" : undefined}
          data-large-grid={zoomable.value ? "" : undefined}
          style={{
            "--key-rows": Math.max(2, strip.rows),
            "--key-columns": mainSize.value > 9 ? strip.columns : 5,
            "--aid-rows": aids ? 1 : 0,
          }}
        >
          <div class="stage-head">{head}</div>
          <div class="stage-board">{board}</div>
          {picture && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
            <div class="stage-picture" tabIndex={0}>
              {picture}
            </div>
          )}
          {zoomable.value && <ZoomTools />}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <section class="stage-coach" ref={words} aria-label={t("play.messages")} tabIndex={0}>
            {!dialog.value && <Banners />}
            {coach}
          </section>
          {keypad && (
            <div class="stage-keypad" inert={disabled}>
              {aids && <div class="stage-aids">{aids}</div>}
              {keypad}
            </div>
          )}
          {tools && (
            <div class="stage-tools" inert={disabled}>
              {tools}
            </div>
          )}
        </div>
      </main>
    </AlphabetContext.Provider>
  );
}

interface StageHeadProps {
  title: string;
  detail?: string;
  /** Where the Back button leads. */
  back: () => void;
  /** Tools to stand beside that button. */
  children?: ComponentChildren;
}

/** A title of more letters than this may need two lines. */
const longTitle = 18;

/** The head of a screen other than the game. */
export function StageHead({ title, detail, back, children }: StageHeadProps) {
  return (
    <div class="plain-head">
      <div class={classes("title", title.length > longTitle && "long")}>
        <h1>{title}</h1>
        {detail && <p>{detail}</p>}
      </div>
      {children}
      <Button icon="back" onClick={back}>
        {t("common.back")}
      </Button>
    </div>
  );
}
