import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../../..");

/** Builds the program and the site, unless $NINEFOLD and $NINEFOLD_SITE name ones that are built. */
export default function setup(): void {
  // Tests of languages import the page's own catalogue.
  execFileSync(process.execPath, ["words.js"], { cwd: resolve(root, "web"), stdio: "inherit" });
  if (!process.env.NINEFOLD) {
    const name = process.platform === "win32" ? "ninefold.exe" : "ninefold";
    process.env.NINEFOLD = resolve(root, ".tools", name);
    const args = ["build", "-o", process.env.NINEFOLD, "./cmd/ninefold"];
    execFileSync("go", args, { cwd: root, stdio: "inherit" });
  }
  if (!process.env.NINEFOLD_SITE) {
    process.env.NINEFOLD_SITE = resolve(root, ".tools", "site");
    const args = ["site.js", process.env.NINEFOLD_SITE];
    execFileSync(process.execPath, args, { cwd: resolve(root, "web"), stdio: "inherit" });
  }
}
