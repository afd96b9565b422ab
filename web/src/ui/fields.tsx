import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { Prose } from "./Prose";

interface Option<T> {
  value: T;
  label: string;
  detail?: string;
  picture?: ComponentChildren;
}

interface ChoiceProps<T> {
  label: string;
  options: Option<T>[];
  value: T | undefined;
  onChange: (value: T) => void;
  /** One option a line, for options that need a sentence each. */
  listed?: boolean;
  class?: string;
}

/** A group of radio buttons drawn as tiles, each a large target. */
export function Choice<T>(props: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class={classes("choice", props.listed && "listed", props.class)}>
      <legend>{props.label}</legend>
      <div class="choice-options">
        {props.options.map((option) => (
          <label class="option" key={option.label}>
            {option.picture}
            <span>{option.label}</span> {option.detail && <small>{option.detail}</small>}
            <input
              type="radio"
              name={name}
              checked={option.value === props.value}
              onChange={() => props.onChange(option.value)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The options of a Choice, in the order in which the catalogue words them. */
export function optionsOf<T extends string>(
  labels: Record<T, string>,
  details?: Record<T, string>,
): Option<T>[] {
  const values = Object.keys(labels) as T[];
  return values.map((value) => ({ value, label: labels[value], detail: details?.[value] }));
}

interface ToggleProps {
  label: string;
  detail?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, detail, checked, onChange }: ToggleProps) {
  return (
    <label class="toggle">
      <span>
        {label} {detail && <small>{detail}</small>}
      </span>
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A label above the input, select or textarea that it wraps. */
export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface NameInputProps {
  name: string;
  onChange: (name: string) => void;
  autofocus?: boolean;
  placeholder?: string;
}

/** A person's name, of the length that the engine takes. */
export function NameInput({ name, onChange, ...rest }: NameInputProps) {
  return (
    <input
      value={name}
      maxLength={40}
      autocomplete="nickname"
      onInput={(event) => onChange(event.currentTarget.value)}
      {...rest}
    />
  );
}

interface PuzzleFieldProps {
  label: string;
  text: string;
  onChange: (text: string) => void;
}

/** A place to type or paste a puzzle's text. */
export function PuzzleField({ label, text, onChange }: PuzzleFieldProps) {
  return (
    <Field label={label}>
      <textarea
        class="code"
        rows={5}
        value={text}
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

/** What went wrong, spoken as soon as it shows, and brought into view on a small screen. */
export function Problem({ children }: { children: ComponentChildren }) {
  const paragraph = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    paragraph.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <p ref={paragraph} class="problem" role="alert">
      <Icon name="warning" />
      <span>
        <Prose>{children}</Prose>
      </span>
    </p>
  );
}

/** One of several, where tiles would take too much room. */
export function Select<T>({ label, options, value, onChange }: ChoiceProps<T>) {
  const choose = (index: number) => {
    const option = options[index];
    if (option) onChange(option.value);
  };
  return (
    <Field label={label}>
      <select onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map((option) => (
          <option key={option.label} selected={option.value === value}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
  );
}
