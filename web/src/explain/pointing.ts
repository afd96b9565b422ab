// What the sentence under the pointer picks out on the board.
import { signal } from "@preact/signals";
import type { Marks } from "../protocol.gen";

export interface Pointed {
  /** The cells that it names. */
  cells?: number[];
  /** The drawing of the inner proof that it belongs to, which takes the step's place. */
  marks?: Marks;
}

export const pointed = signal<Pointed>({});
