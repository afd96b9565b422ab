import type { Transport } from "../engine/transport";
import { t } from "../text";
import { wordMessage } from "../text/messages";
import { hideBanner, showBanner } from "../ui/Banners";

/** Keeps a banner up for as long as replies say that the engine cannot reach the stored games. */
export function watchingStorage(transport: Transport): Transport {
  const reload = { label: () => t("settings.reload"), run: () => location.reload() };
  return {
    ...transport,
    async send(request, delivery) {
      const reply = await transport.send(request, delivery);
      const { error, state } = reply;
      if (error?.code === "storage-lost" || error?.code === "storage-blocked") {
        showBanner("storage", { text: () => wordMessage(error), action: reload });
      } else if (state && !error) {
        hideBanner("storage");
      }
      return reply;
    },
  };
}
