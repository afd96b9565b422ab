import { ActionKey } from "../board/ActionKey";
import { t } from "../text";

interface EntryPadProps {
  label: string;
  keys: number[];
  onPress: (key: number) => void;
  onErase: () => void;
  onDone?: () => void;
}

/** Keys for a rule's number or digits. */
export function EntryPad({ label, keys, onPress, onErase, onDone }: EntryPadProps) {
  return (
    <fieldset class="rule-pad entry-pad" aria-label={label}>
      {keys.map((key) => (
        <button key={key} type="button" class="key" onClick={() => onPress(key)}>
          <span class="key-digit">{key}</span>
        </button>
      ))}
      <ActionKey icon="erase" label={t("tools.erase")} onClick={onErase} />
      {onDone && <ActionKey icon="check" label={t("editor.done")} onClick={onDone} />}
    </fieldset>
  );
}
