// A rare cause of refusal has no translation. In a text it stands between Unicode's invisible
// marks for an isolate, as in internal/supply/reason.go.

export function markAsEnglish(text: string): string {
  return `\u2066${text}\u2069`;
}

/** Cuts a text where its language changes. */
export function passagesOf(text: string): { text: string; isEnglish: boolean }[] {
  const passages = text.split(/\u2066(.*?)\u2069/s);
  return passages.map((passage, i) => ({ text: passage, isEnglish: i % 2 === 1 }));
}
