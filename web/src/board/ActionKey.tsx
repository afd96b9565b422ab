import { Icon, type IconName } from "../ui/Icon";

interface ActionKeyProps {
  icon?: IconName;
  label: string;
  pressed?: boolean;
  onClick: (() => void) | false;
}

/** A key with a word on it, such as Erase, among those for digits. */
export function ActionKey({ icon, label, pressed, onClick }: ActionKeyProps) {
  return (
    <button
      type="button"
      class="key erase"
      aria-pressed={pressed}
      aria-disabled={!onClick || undefined}
      onClick={onClick || undefined}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}
