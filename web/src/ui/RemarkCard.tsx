import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { Prose } from "./Prose";

export type Tone = "plain" | "good" | "bad";

const icons = { good: "check", bad: "warning", plain: undefined } as const;

interface RemarkProps {
  text?: string;
  tone: Tone;
  /** Stands in bold before the text, in place of the tone's picture. */
  headline?: string;
  class?: string;
  /** Buttons. */
  children?: ComponentChildren;
}

/** A short message beside the board. */
export function RemarkCard({ text, tone, headline, children, ...rest }: RemarkProps) {
  const icon = headline === undefined && icons[tone];
  return (
    <div class={classes("remark", rest.class, tone)}>
      {icon && <Icon name={icon} />}
      <p>
        {headline && <strong>{headline}</strong>} <Prose>{text}</Prose>
      </p>
      {children}
    </div>
  );
}
