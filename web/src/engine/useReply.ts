import { useEffect, useState } from "preact/hooks";
import type { Command, Reply } from "../protocol.gen";
import { send } from "./client";

/** Sends a query when a component appears and whenever it changes. Empty until it is answered. */
export function useReply(command: Command): Reply {
  const [reply, setReply] = useState<Reply>({});
  const asked = JSON.stringify(command);
  useEffect(() => {
    void send(JSON.parse(asked)).then(setReply);
  }, [asked]);
  return reply;
}
