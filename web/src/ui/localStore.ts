// What this browser alone keeps between visits. None of it is a game, so if the browser refuses
// storage, the page does without.

/** What was last written under a name, which another version of the page may have done. */
export function readLocal<T>(name: string): Partial<T> {
  try {
    return JSON.parse(localStorage.getItem(`ninefold-${name}`) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

export function writeLocal(name: string, value: object): void {
  try {
    localStorage.setItem(`ninefold-${name}`, JSON.stringify(value));
  } catch {
    // It lasts as long as the page, then.
  }
}
