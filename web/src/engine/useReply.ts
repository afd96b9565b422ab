import { useEffect, useState } from "preact/hooks";
import type { Command, Reply } from "../protocol.gen";
import { send } from "./client";
import { language } from "./language";

/** Sends a query when a component appears and whenever it or the language changes. Empty until it is answered. */
export function useReply(command: Command): Reply {
  const [reply, setReply] = useState<Reply>({});
  const asked = JSON.stringify(command);
  useEffect(() => {
    void send(JSON.parse(asked)).then(setReply);
  }, [asked, language.value]);
  return reply;
}
