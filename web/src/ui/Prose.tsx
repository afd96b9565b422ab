import { type ComponentChildren, toChildArray } from "preact";
import { passagesOf } from "../text/untranslated";

/** Text that may hold an untranslated cause, which a screen reader then says in an English voice. */
export function Prose({ children }: { children: ComponentChildren }) {
  return <>{toChildArray(children).map(withLanguages)}</>;
}

function withLanguages(child: ComponentChildren): ComponentChildren {
  if (typeof child !== "string") return child;
  return passagesOf(child).map(({ text, isEnglish }) =>
    isEnglish ? (
      <span key={text} lang="en">
        {text}
      </span>
    ) : (
      text
    ),
  );
}
