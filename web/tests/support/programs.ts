import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "@playwright/test";

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The same, in a test. Without the program the test is skipped, or fails where CI is set. */
export function needProgram(...names: string[]): string {
  const path = findProgram(...names);
  if (path) return path;
  const why = `${names[0]} is not installed`;
  test.skip(!process.env.CI, why);
  throw new Error(`${why}, and CI may not skip this test`);
}
