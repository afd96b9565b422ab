import type { Message } from "../protocol.gen";
import { wordMessage } from "../text/messages";
import { Problem } from "./fields";

/** Why the engine did not answer a dialog's query, if it did not. */
export function Refusal({ error }: { error?: Message }) {
  return error ? <Problem>{wordMessage(error)}</Problem> : null;
}
