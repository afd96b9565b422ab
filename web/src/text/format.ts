// Numbers, times and dates, as the language in use writes them.
import { catalogue } from ".";

const twoDigits = (count: number) => String(count).padStart(2, "0");
const locale = () => catalogue.value.locale;

export const format = {
  number: (count: number) => catalogue.value.numbers.format(count),
  /** A step's or a puzzle's rating, with one decimal. */
  rating: (rating: number) =>
    rating.toLocaleString(locale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  /** Milliseconds as 4:07, or 1:04:07. */
  duration(milliseconds: number): string {
    const seconds = Math.floor(milliseconds / 1000);
    const minutes = Math.floor(seconds / 60);
    const hours = Math.floor(minutes / 60);
    const head = hours > 0 ? `${hours}:${twoDigits(minutes % 60)}` : minutes;
    return `${head}:${twoDigits(seconds % 60)}`;
  },
  /** A calendar date such as 2027-01-31, in words. */
  day: (date: string) =>
    new Date(`${date}T12:00`).toLocaleDateString(locale(), { dateStyle: "long" }),
  /** The date of a moment given in milliseconds since 1970. */
  date: (moment: number) => new Date(moment).toLocaleDateString(locale(), { dateStyle: "medium" }),
};
