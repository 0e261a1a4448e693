/**
 * 128 random bits. `crypto.randomUUID` would need a secure context.
 * In hex, because a table's id that began with a dash would pass for a flag on the host's command line.
 */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
