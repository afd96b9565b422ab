import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { Prose } from "./Prose";

export type Tone = "plain" | "good" | "bad";

const icons = { good: "check", bad: "warning", plain: undefined } as const;

/** A short message beside the board. Its children are buttons. */
export function RemarkCard(props: { text: string; tone: Tone; children?: ComponentChildren }) {
  const icon = icons[props.tone];
  return (
    <div class={classes("remark", props.tone)}>
      {icon && <Icon name={icon} />}
      <p>
        <Prose>{props.text}</Prose>
      </p>
      {props.children}
    </div>
  );
}
