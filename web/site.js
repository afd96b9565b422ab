// Builds the offline site: the page's bundle, the Go programs, and what makes them an installable app.
// Usage: node site.js [FOLDER]
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cp, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build, transform } from "esbuild";
import { bundle } from "./build.js";
import { languageTags, readCatalogue } from "./words.js";

const programs = {
  "engine.packed": "./cmd/ninefold-wasm",
  "scanner.packed": "./cmd/ninefold-wasm/scanner",
  "printer.packed": "./cmd/ninefold-wasm/printer",
};
// The service worker keeps these once they are used, and all other files at once.
const keptOnUse = /^(printer\.packed|words\/.*)$/;
// Inlining adds a tenth to the download, so only the code that searches gets it.
const hotPackages = [
  "./sudoku",
  "./solve/...",
  "./logic/internal/...",
  "./generate",
  "./internal/cellset",
  "./internal/rawgrid",
  "./scan/...",
  "image/...",
  "golang.org/x/image/...",
  "encoding/binary",
  "math/bits",
  "math/rand/v2",
];
// The engine is compiled in a worker, which the page's policy does not reach.
const policy =
  "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";

const site = resolve(process.argv[2] ?? "../dist/site");
const staging = join(site, "staging");

await rm(site, { recursive: true, force: true });
await bundle({ app: "src/site/main.ts", worker: "src/site/worker.ts" }, staging);
await addPrograms();
const descriptions = await addCatalogues();
const { folder, files } = await nameByContent();
const appFiles = await addManifestAndIcons(await readFile("public/icon.svg", "utf8"));
await addPage(folder);
await addServiceWorker({ folder, files: [...files, ...appFiles.map((path) => ({ path }))] });
await addLicences();

function go(args, env) {
  const options = {
    cwd: "..",
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  };
  return execFileSync("go", args, options).toString();
}

function sha256(data, encoding) {
  return createHash("sha256").update(data).digest(encoding);
}

/** Node.js 20 runs no TypeScript. */
async function importTypeScript(path) {
  const options = { bundle: true, format: "esm", platform: "node", write: false };
  const { outputFiles } = await build({ entryPoints: [path], ...options });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

async function addPrograms() {
  const flags = ["-tags=site", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l"];
  const inlining = hotPackages.map((pattern) => `-gcflags=${pattern}=`);
  const { pack } = await importTypeScript("src/site/packed/pack.ts");
  for (const [name, source] of Object.entries(programs)) {
    const path = join(staging, name);
    go(["build", ...flags, ...inlining, "-o", path, source], { GOOS: "js", GOARCH: "wasm" });
    go(["run", "./internal/tools/wasmjoin", path]);
    await writeFile(path, await pack(await readFile(path)));
  }
  // The glue must come from the Go that compiled them.
  const glue = await readFile(join(go(["env", "GOROOT"]).trim(), "lib/wasm/wasm_exec.js"), "utf8");
  const { code } = await transform(glue, { minify: true });
  const worker = join(staging, "worker.js");
  await writeFile(worker, code + (await readFile(worker, "utf8")));
}

/** Adds each translation's file, and returns how each describes the app, by tag. */
async function addCatalogues() {
  await mkdir(join(staging, "words"));
  const described = {};
  for (const tag of await languageTags()) {
    // The page and the engine have the English in them.
    if (tag === "en") continue;
    const catalogue = await readCatalogue(tag);
    await writeFile(join(staging, "words", `${tag}.json`), JSON.stringify(catalogue));
    described[tag] = catalogue.page?.app?.description;
  }
  return described;
}

/** Moves the staged files to a folder whose name changes whenever one of them does. */
async function nameByContent() {
  const hashes = [];
  const entries = await readdir(staging, { recursive: true, withFileTypes: true });
  const names = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(staging, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
  for (const name of names.sort()) {
    hashes.push([name, sha256(await readFile(join(staging, name)), "base64")]);
  }
  // This script counts too, as it writes the page and the manifest.
  const recipe = await readFile(import.meta.filename, "utf8");
  const folder = `build-${sha256(hashes.join() + recipe, "hex").slice(0, 12)}`;
  await rename(staging, join(site, folder));
  const files = hashes
    .filter(([name]) => name !== "index.html")
    .map(([name, hash]) => ({
      path: `${folder}/${name}`,
      integrity: `sha256-${hash}`,
      keptOnUse: keptOnUse.test(name),
    }));
  return { folder, files };
}

/** Moves the page out of the build's folder, to be the one file that names it. */
async function addPage(folder) {
  const source = join(site, folder, "index.html");
  const page = (await readFile(source, "utf8"))
    .replace(/\b(href|src)="/g, `$1="${folder}/`)
    .replace(
      "</title>",
      `</title>
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-maskable.png">`,
    );
  await writeFile(join(site, "index.html"), page);
  await rm(source);
}

async function addManifestAndIcons(svg) {
  await initWasm(await readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  const tile = svg.match(/fill="(#\w+)"/)[1];
  // A launcher cuts a maskable icon to its own shape, so that one is all tile, with a margin.
  const padded = svg.replace('viewBox="0 0 64 64"', 'viewBox="-6 -6 76 76"');
  const icons = [];
  for (const { src, size, purpose, source, background } of [
    { src: "icon-192.png", size: 192, purpose: "any", source: svg },
    { src: "icon-512.png", size: 512, purpose: "any", source: svg },
    { src: "icon-maskable.png", size: 512, purpose: "maskable", source: padded, background: tile },
  ]) {
    const image = new Resvg(source, { fitTo: { mode: "width", value: size }, background });
    await writeFile(join(site, src), image.render().asPng());
    icons.push({ src, sizes: `${size}x${size}`, type: "image/png", purpose });
  }
  const { app } = (await readCatalogue("en")).page;
  const manifest = {
    lang: "en",
    name: app.name,
    description: app.description,
    description_localized: descriptions,
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#ffffff",
    theme_color: tile,
    categories: ["games", "education"],
    icons,
  };
  await writeFile(join(site, "manifest.json"), JSON.stringify(manifest, null, 2));
  return ["manifest.json", ...icons.map(({ src }) => src)];
}

async function addServiceWorker(description) {
  await build({
    entryPoints: ["src/site/service-worker.ts"],
    outdir: site,
    bundle: true,
    define: { BUILD: JSON.stringify(description) },
  });
}

async function addLicences() {
  await cp("../LICENSE", join(site, "LICENSE.txt"));
  const notices = go(["run", "./internal/tools/notices", "./cmd/ninefold-wasm/...", "js/wasm"]);
  await writeFile(join(site, "THIRD-PARTY-NOTICES.txt"), notices);
}
