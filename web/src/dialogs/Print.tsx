import { t, texts } from "../text";
import { Item } from "../ui/Button";
import { closeDialog, Dialog, openDialog } from "../ui/Dialog";
import { PrintPuzzles } from "./PrintPuzzles";

export function Print() {
  return (
    <Dialog title={t("menu.print")} width="narrow">
      <div>
        <Item icon="grid" {...texts("print.puzzle")} onClick={() => printBoard("puzzle")} />
        <Item icon="pencil" {...texts("print.game")} onClick={() => printBoard("game")} />
        <Item
          icon="stack"
          label={t("printPuzzles.title")}
          detail={t("printPuzzles.detail")}
          onClick={() => openDialog(<PrintPuzzles />)}
        />
      </div>
    </Dialog>
  );
}

/** print.css reads the attribute. The browser's own Print gives the game as it stands. */
function printBoard(what: "puzzle" | "game"): void {
  const { dataset } = document.documentElement;
  closeDialog();
  dataset.print = what;
  addEventListener("afterprint", () => delete dataset.print, { once: true });
  print();
}
