import { useReply } from "../engine/useReply";
import { t } from "../text";
import { Copyable } from "../ui/Copyable";
import { Dialog } from "../ui/Dialog";
import { Refusal } from "../ui/Refusal";

export function Share() {
  const { share, error } = useReply({ type: "share" });
  return (
    <Dialog title={t("menu.share")}>
      <p>{t("share.intro")}</p>
      <Refusal error={error} />
      {share?.link && (
        <Copyable label={t("share.link")} action={t("share.copyLink")} text={share.link} />
      )}
      {share && <Copyable label={t("share.text")} action={t("share.copyText")} text={share.text} />}
      {share && !share.link && <p class="quiet">{t("share.noLink")}</p>}
    </Dialog>
  );
}
