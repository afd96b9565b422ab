import type { ComponentChildren } from "preact";
import type { Marks, Role } from "../protocol.gen";
import { t } from "../text";
import { markMeaning } from "../text/board";
import { classes } from "../ui/classes";
import { Badge, Frame } from "./Drawing";
import { linkMeaning, roleMeaning } from "./meanings";

/** Every role, in the order in which the legend lists them. */
const roles = Object.keys({
  base: true,
  cover: true,
  core: true,
  extra: true,
  first: true,
  second: true,
  blocker: true,
  known: true,
  on: true,
  off: true,
  both: true,
  wrong: true,
  remove: true,
  place: true,
} satisfies Record<Role, true>) as Role[];

const centre = { x: 0, y: 0 };

/** What the marks of one drawing mean. */
export function Legend({ marks }: { marks: Marks }) {
  const { houses = [], cells = [], candidates = [], links = [], sights = [] } = marks;

  const sample = (role: Role) => {
    const having = (mark: { role: Role }) => mark.role === role;
    const digit = candidates.find(having)?.digit;
    if (digit) return { reach: 0.23, shape: <Badge {...{ role, centre, digit }} /> };
    if (cells.some(having)) return { reach: 0.6, shape: <Frame {...{ role, centre }} /> };
    const shape = <path class="house-mark" data-role={role} d="M-.4 -.25h.8v.5h-.8z" />;
    return houses.some(having) ? { reach: 0.5, shape } : null;
  };
  const kinds = new Map(links.map((link) => [linkMeaning(link), link.strong]));
  return (
    <ul class="legend" aria-label={t("drawing.legend")}>
      {roles.map((role) => {
        const shown = sample(role);
        return shown && <Entry key={role} {...shown} meaning={roleMeaning(role, marks)} />;
      })}
      {[...kinds].map(([meaning, strong]) => (
        <Entry key={meaning} reach={0.3} shape={arrow(strong)} meaning={meaning} />
      ))}
      {sights.length > 0 && (
        <Entry
          reach={0.3}
          shape={<path class="sight-mark" d="M-.3 0h.6" />}
          meaning={markMeaning("sight")}
        />
      )}
    </ul>
  );
}

function arrow(strong: boolean) {
  return (
    <g class={classes("link-mark", !strong && "weak")}>
      <path d="M-.3 0h.45" />
      <path class="head" d="M.3 0l-.15 .07v-.14z" />
    </g>
  );
}

interface EntryProps {
  /** How far the picture extends from its middle, in cells. */
  reach: number;
  shape: ComponentChildren;
  meaning: string;
}

function Entry({ reach, shape, meaning }: EntryProps) {
  return (
    <li>
      <svg viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`} aria-hidden="true">
        {shape}
      </svg>
      {meaning}
    </li>
  );
}
