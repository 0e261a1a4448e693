import { recall } from "../storage/stored";

/** The secret from the host page's link, in the host's own browser. It goes only in this header. */
export function hostHeader(): Record<string, string> {
  const key = recall<string>("hostKey");
  return key ? { Authorization: `Bearer ${key}` } : {};
}
