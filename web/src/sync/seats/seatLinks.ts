import { t } from "../../language/translate";
import type { Snapshot } from "../../protocol/types.gen";
import { recall, remember } from "../../storage/stored";
import { Refused, request } from "../http";

export interface SeatLink {
  table: string;
  token: string;
}

/** Finds a seat link in pasted text, whatever address it was made at and whatever words stand around it. */
export function seatLinkIn(text: string): SeatLink | null {
  const found = /\/t\/([\w-]{22,64})\/?(?:\?[^\s#]*)?(?:#|%23)seat=([\w-]+)/.exec(text);
  return found?.[1] && found[2] ? { table: found[1], token: found[2] } : null;
}

/** Resolves if the pasted link still holds a seat at this server, and otherwise throws `Refused`. */
export async function checkedSeatLink(text: string): Promise<SeatLink> {
  const link = seatLinkIn(text);
  if (!link) throw new Refused(400, "malformed", t("That is not a seat link. Yours has “#seat=” in it."));
  await request<Snapshot>(`api/tables/${link.table}`, { token: link.token }).catch((error: Refused) => {
    if (error.status !== 401) throw error;
    throw new Refused(401, error.code, t("That seat link no longer works. Ask for your seat instead."));
  });
  markSeatLinkOffered(link.table);
  return link;
}

export const wasSeatLinkOffered = (table: string) => recall<boolean>(`offered:${table}`) ?? false;
export const markSeatLinkOffered = (table: string) => void remember(`offered:${table}`, true);
