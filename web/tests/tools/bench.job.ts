import { test } from "../support/fixtures";
import { classic } from "../support/puzzles";

test("time from a key press to the frame that shows the move", async ({ game, page }) => {
  await game.open(classic);
  await game.fillNotes();
  await game.expectCell(1, 2, "empty, notes 2 3");
  const times: number[] = [];
  for (const { row, column, digit } of classic.blanks) {
    await game.cell(row, column).click();
    const watch = await game.cell(row, column).evaluateHandle(watchMove);
    await page.keyboard.press(`${digit}`);
    times.push(await watch.evaluate(({ shown }) => shown));
  }
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.ceil(share * times.length) - 1]?.toFixed(0);
  console.log(`${times.length} moves: median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms`);
});

/** Times the next key press until its digit has been painted. Runs in the page. */
function watchMove(cell: Element) {
  let pressed = 0;
  const onKey = (event: Event) => {
    pressed = event.timeStamp;
  };
  addEventListener("keydown", onKey, { once: true, capture: true });
  const shown = new Promise<number>((resolve) => {
    new MutationObserver((_, observer) => {
      if (!cell.querySelector(".cell-digit")) return;
      observer.disconnect();
      // A task queued from an animation frame runs once that frame is drawn.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
    }).observe(cell, { childList: true });
  });
  return { shown };
}
