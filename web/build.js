// Builds the page that the Go program embeds. The output depends on the sources alone (no
// hashes of time or paths), so a check can rebuild it and compare.
import { cp, rm } from "node:fs/promises";
import { build } from "esbuild";
import { writeEnglish } from "./words.js";

const fontPackage = "node_modules/@fontsource-variable/atkinson-hyperlegible-next";

/** The font's files, by the names that they are served under. */
const fontFiles = {
  "font.woff2": "files/atkinson-hyperlegible-next-latin-wght-normal.woff2",
  "font-extended.woff2": "files/atkinson-hyperlegible-next-latin-ext-wght-normal.woff2",
  "font-licence.txt": "LICENSE",
};

/** Bundles `entryPoints` (output name to source file) and the static files into `outdir`. */
export async function bundle(entryPoints, outdir) {
  await rm(outdir, { recursive: true, force: true });
  await writeEnglish();
  await build({
    entryPoints,
    outdir,
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022", "chrome111", "firefox121", "safari16.4"],
    external: Object.keys(fontFiles),
    logLevel: "warning",
  });
  await cp("public", outdir, { recursive: true });
  for (const [name, source] of Object.entries(fontFiles)) {
    await cp(`${fontPackage}/${source}`, `${outdir}/${name}`);
  }
}

if (process.argv[1] === import.meta.filename) {
  await bundle({ app: "src/main.ts" }, "dist");
}
