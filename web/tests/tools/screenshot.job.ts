import { test } from "../support/fixtures";
import { classic } from "../support/puzzles";

test.use({ viewport: { width: 1200, height: 740 }, deviceScaleFactor: 1.5 });

test("the picture in the README", async ({ game, page }) => {
  await game.open(classic);
  await game.press(/^Standard/);
  await game.fillNotes();
  const entered = classic.blanks.filter(({ row, digit }) => row < 4 || [4, 6, 1].includes(digit));
  for (const { row, column, digit } of entered) await game.type(row, column, `${digit}`);
  await game.cell(2, 2).click();
  await game.coach.getByText(`${classic.blanks.length - entered.length} cells to go`).waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: "../docs/images/game.png" });
});
