import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon" | "class"> {
  icon?: IconName;
  look?: "primary" | "plain";
  children: ComponentChildren;
}

export function Button({ icon, look, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classes("button", look)} {...rest}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

export interface ItemProps {
  icon?: IconName;
  label: string;
  detail?: string;
  disabled?: boolean;
  onClick: () => void;
}

/** One line of a menu or list. */
export function Item({ icon, label, detail, ...rest }: ItemProps) {
  const id = useId();
  return (
    <button type="button" class="item" aria-labelledby={id} aria-description={detail} {...rest}>
      {icon && <Icon name={icon} />}
      <span>
        <span id={id}>{label}</span> {detail && <small>{detail}</small>}
      </span>
    </button>
  );
}
