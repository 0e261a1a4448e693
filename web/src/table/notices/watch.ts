/** Tells a player when notices that they set on this device have stopped. */

import { useEffect } from "preact/hooks";
import { phrase, t } from "../../language/translate";
import type { Notices } from "../../protocol/types.gen";
import { forget, recall, remember } from "../../storage/stored";
import { request } from "../../sync/http";
import type { Session } from "../../sync/session";
import { toast } from "../../ui/messages";
import { keepRenewed, obstacle } from "./push";

const STOPPED = phrase(
  "Some of your turn notices have stopped. Set them again under Turn notices in the table’s menu.",
);

/** How many of a seat's addresses worked when its player last looked, and whether this browser was one. */
interface Working {
  count: number;
  here: boolean;
}

const keyOf = (table: string, seat: string | null) => `notices:${table}:${seat}` as const;
const working = ({ addresses }: Notices) => addresses.filter(({ refused }) => !refused).length;

export function noteWorking(session: Session, notices: Notices, here: boolean): void {
  const key = keyOf(session.table, session.you.peek());
  if (working(notices)) remember(key, { count: working(notices), here } satisfies Working);
  else forget(key);
}

async function check(session: Session, seat: string, token: string): Promise<void> {
  await keepRenewed(session.table);
  const before = recall<Working>(keyOf(session.table, seat));
  if (!before) return;
  const notices = await request<Notices>(`api/tables/${session.table}/notices`, { token });
  const silenced = before.here && (obstacle() || Notification.permission !== "granted");
  if (session.you.peek() !== seat || (working(notices) >= before.count && !silenced)) return;
  toast(t(STOPPED), { stays: true });
  noteWorking(session, notices, before.here && !silenced);
}

export function useNoticeWatch(session: Session): void {
  const [seat, token] = [session.you.value, session.token.value];
  useEffect(() => {
    // Without a connection, the next visit checks.
    if (seat && token) check(session, seat, token).catch(() => {});
  }, [session, seat, token]);
}
