import type { Page } from "@playwright/test";

export interface Picture {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

/**
 * A photograph of a printed page: askew, unevenly lit, and with text above its grids.
 * A grid is its digits, with "." for an empty cell.
 */
export async function photograph(page: Page, ...grids: string[]): Promise<Picture> {
  const address = await page.evaluate(draw, grids);
  const buffer = Buffer.from(address.slice(address.indexOf(",") + 1), "base64");
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer };
}

/** Runs in the page, whose own font is the same on every machine. */
async function draw(grids: string[]): Promise<string> {
  const font = '"Atkinson Hyperlegible Next"';
  await document.fonts.load(`600 1em ${font}`);
  const side = 450;
  const margin = 70;
  const canvas = document.createElement("canvas");
  canvas.width = margin + Math.max(1, grids.length) * (side + margin);
  canvas.height = side + 3 * margin;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("the browser cannot draw");

  const light = pen.createLinearGradient(0, 0, canvas.width, canvas.height);
  light.addColorStop(0, "#ece6d8");
  light.addColorStop(1, "#aaa496");
  pen.fillStyle = light;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.rotate(0.03);
  pen.fillStyle = "#222222";
  pen.font = `24px ${font}`;
  pen.fillText("Puzzle 1482. The solution is in tomorrow's paper", margin, margin * 0.6);

  pen.textAlign = "center";
  pen.translate(margin, margin);
  for (const digits of grids) {
    const size = Math.sqrt(digits.length);
    const cell = side / size;
    for (let line = 0; line <= size; line++) {
      const width = line % Math.sqrt(size) === 0 ? 4 : 1.5;
      pen.fillRect(line * cell - width / 2, -2, width, side + 4);
      pen.fillRect(-2, line * cell - width / 2, side + 4, width);
    }
    pen.font = `600 ${cell * 0.7}px ${font}`;
    [...digits].forEach((mark, i) => {
      const x = ((i % size) + 0.5) * cell;
      const y = (Math.floor(i / size) + 0.5) * cell;
      if (mark !== ".") pen.fillText(mark, x, y + cell * 0.24);
    });
    pen.translate(side + margin, 0);
  }
  return canvas.toDataURL("image/jpeg", 0.8);
}
