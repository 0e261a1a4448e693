/** An evening is still shown while it lasts. */
const LASTS = 4 * 3600;

/** The next evening in this browser's time zone, or "" if none is to come. */
export function eveningText(at: number | null | undefined, length: "short" | "long" = "short"): string {
  if (!at || at + LASTS < Date.now() / 1000) return "";
  return new Date(at * 1000).toLocaleString(undefined, {
    weekday: length,
    day: "numeric",
    month: length,
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: length === "long" ? "short" : undefined,
  });
}
