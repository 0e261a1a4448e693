import { language } from "../../language/translate";

/** An evening is still shown while it lasts. */
const LASTS = 4 * 3600;

/** The browser's own region, if it speaks the page's language: an American reads "7:30 PM". */
function locale(): string {
  const spoken = (tag: string) => tag.split("-")[0];
  return navigator.languages.find((tag) => spoken(tag) === spoken(language.value)) ?? language.value;
}

/** The next evening in this browser's time zone, or "" if none is to come. */
export function eveningText(at: number | null | undefined, length: "short" | "long" = "short"): string {
  if (!at || at + LASTS < Date.now() / 1000) return "";
  return new Date(at * 1000).toLocaleString(locale(), {
    weekday: length,
    day: "numeric",
    month: length,
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: length === "long" ? "short" : undefined,
  });
}
