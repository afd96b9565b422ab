import { signal } from "@preact/signals";

/** The tag of the language in use. Every request carries it, and is answered in it. */
export const language = signal("en");

/** The catalogues that the page has fetched, by tag. The site's engine holds no others but English. */
export const catalogueFiles = new Map<string, string>();
