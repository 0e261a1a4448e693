import { batch, type Signal, signal, untracked } from "@preact/signals";
import type { Frame, Update } from "../protocol/frames";
import type { Entry, Journal, Marks, Snapshot } from "../protocol/types.gen";
import { toast, unsay } from "../ui/messages";
import { Outbox, type Parcel } from "./commandQueue";
import { Courier } from "./commandSender";
import { Line } from "./connection";
import { clearDrafts, draftOf, draftsIn, dropEdits } from "./drafts";
import { giveBack, keepForSeat } from "./heldRefusals";
import { Refused, request, url } from "./http";
import { JournalFeed } from "./journal";
import { MarkFeed } from "./marks";
import {
  type HeldSeat,
  heldSeats,
  holdSeat,
  releaseSeat,
  seatsAreUnsaved,
  stayInSeat,
  takeSeat,
} from "./seatTokens";
import { keepMade, reviewMade } from "./sentDrafts";
import type { Live, Outcome, Session, SnapshotSignals, Values } from "./session";

const RETRY_AFTER = 1500;
const CROWDED = "Too many people are following this table, so changes reach you a few seconds late.";
const UNSAVED = "This browser cannot store your seat. Keep this private link to come back to it:";
const SEATLESS: Partial<Snapshot> = {
  you: null,
  pending: false,
  displaced: null,
  prompts: [],
  last_move: null,
};

type Route = "socket" | "http" | "none";

function listen<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Keeps one table's `Session` up to date. With `watchOnly` it sees what a spectator sees, and its own moves
 * are made with any seat at this device. */
export class Follower {
  /** Null until the first snapshot has come. */
  readonly session = signal<Session | null>(null);
  /** Why the table cannot be followed at all. */
  readonly refusal = signal<Refused | null>(null);
  readonly online = signal(true);
  private readonly snapshot: Record<string, Signal<unknown>> = {};
  private readonly token = signal<string | null>(null);
  private readonly held = signal<HeldSeat[]>([]);
  private readonly loaded = signal(false);
  private readonly here = signal<string[]>([]);
  private readonly watching = signal(0);
  private readonly journal = new JournalFeed((old) => this.withdrawn(old));
  private readonly marks = new MarkFeed();
  private readonly liveListeners = new Set<(seat: string, live: Live) => void>();
  private readonly entryListeners = new Set<(fresh: Entry[]) => void>();
  private readonly outbox: Outbox;
  private readonly courier: Courier;
  private line: Line | null = null;
  private cursor = 0;
  private openings = 0;
  private route: Route = "none";
  /** The token that this page has asked to give up. */
  private leaving: string | null = null;

  constructor(
    private readonly table: string,
    private readonly watchOnly = false,
  ) {
    this.outbox = new Outbox(table, {
      settled: (...args) => this.settled(...args),
      adopted: () => this.courier.deliver(),
    });
    this.courier = new Courier(table, this.outbox);
    if (!watchOnly) this.outbox.adoptOthers();
    this.marks.subscribe(({ removed }) => removed.some((mark) => mark.text) && unsay());
    addEventListener("beforeunload", (event) => this.outbox.durable || event.preventDefault());
    this.open();
  }

  sitAs(token: string): void {
    takeSeat(this.table, token);
    this.reseat();
  }

  private hold(token: string, seat?: string): void {
    holdSeat(this.table, token, seat);
    this.reseat();
  }

  private release(token: string): void {
    releaseSeat(this.table, token);
    this.reseat();
  }

  private reseat(): void {
    this.held.value = heldSeats(this.table);
    if (this.line) this.follow();
  }

  private get you(): string | null {
    return this.snapshot.you?.peek() as string | null;
  }

  private wantedToken(): string | null {
    return this.watchOnly ? null : stayInSeat(this.table);
  }

  private actingToken(): string | null {
    return this.watchOnly ? (heldSeats(this.table)[0]?.token ?? null) : this.token.value;
  }

  /** The streams come over HTTP, which compresses them, and the table is shown without waiting for them. */
  private async open(): Promise<void> {
    const path = `api/tables/${this.table}`;
    const token = this.wantedToken();
    const opening = ++this.openings;
    try {
      const [, journal, marks] = await Promise.all([
        // Shown after a later attempt's, it would undo changes that the socket does not send twice.
        request<Snapshot>(path, { token }).then(
          (snapshot) => opening === this.openings && this.show(snapshot, token),
        ),
        request<Journal>(`${path}/journal`, { token }),
        request<Marks>(`${path}/marks`, { token }),
      ]);
      batch(() => {
        this.journal.replace(journal.entries);
        reviewMade(this.table, [], journal.entries, []);
        this.marks.apply(marks.marks, [...this.marks.all.keys()], marks.moments);
        this.cursor = Math.min(journal.seq, marks.seq);
        this.loaded.value = this.online.value = true;
      });
      this.follow();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.passing) {
        this.online.value = false;
        setTimeout(() => this.open(), RETRY_AFTER);
      } else if (this.refused(error, token)) this.open();
    }
  }

  private show(snapshot: Snapshot, token: string | null): void {
    batch(() => {
      for (const key of Object.keys(snapshot)) this.snapshot[key] ??= signal();
      this.takeSnapshot(snapshot, token);
      this.session.value ??= this.makeSession();
    });
  }

  private follow(): void {
    const token = this.wantedToken();
    this.line?.stop();
    this.takeRoute("none");
    this.line = new Line(this.table, token, {
      cursor: () => this.cursor,
      also: () =>
        (token ? heldSeats(this.table) : []).map((each) => each.token).filter((each) => each !== token),
      frame: (frame) => this.hear(frame, token),
      crowded: () => toast(CROWDED, { stays: true }),
      rewound: () => this.open(),
      changed: (online) => this.reroute(online),
      refused: (refusal) => this.refused(refusal, token) && this.follow(),
    });
    this.courier.restart(null);
  }

  private reroute(online: boolean): void {
    this.online.value = online;
    const way = this.line?.hasSocket ? "socket" : "http";
    const route = online ? way : "none";
    if (route !== this.route) this.courier.restart(online ? this.line : null);
    this.takeRoute(route);
  }

  /** Nothing on screen tells a socket from HTTP, so the document says which for whoever inspects it. */
  private takeRoute(route: Route): void {
    this.route = document.documentElement.dataset.line = route;
  }

  /** Returns whether to try again, without that token. */
  private refused(refusal: Refused, token: string | null): boolean {
    if (refusal.status !== 401 || !token) {
      this.refusal.value = refusal;
      return false;
    }
    releaseSeat(this.table, token);
    toast(this.lossOf(token));
    // The next update may be long in coming, and until then the page would offer moves that cannot be made.
    if (token === this.token.peek()) batch(() => this.takeSnapshot(SEATLESS, null));
    return true;
  }

  /** The server cannot say what a token that it no longer knows once was. */
  private lossOf(token: string): string {
    const session = token === this.token.peek() ? this.session.peek() : null;
    const name = session?.seat(this.you)?.name;
    if (token === this.leaving) {
      return name
        ? "You have left the table. You can stay and watch."
        : "You are no longer asking for a seat.";
    }
    if (name) return `This device no longer holds ${name}’s seat.`;
    if (session?.pending.peek()) return "You were not let in. You can watch, or ask again.";
    return "That seat link no longer works. You can watch, or ask for a seat.";
  }

  private hear(frame: Frame, token: string | null): void {
    if (frame.type === "update") {
      this.update(frame, token);
    } else if (frame.type === "presence") {
      this.takePresence(frame);
    } else if (frame.type === "live") {
      for (const listener of this.liveListeners) listener(frame.seat, frame.live);
    } else if (frame.type === "ack") {
      this.courier.answered(frame.id, { ok: true, seq: frame.seq });
    } else if (frame.type === "refusal" && frame.id) {
      this.courier.answered(frame.id, { ok: false, code: frame.code, message: frame.message });
    }
  }

  private update(update: Update, token: string | null): void {
    batch(() => {
      this.cursor = update.seq;
      this.takeSnapshot(update, token);
      this.takePresence(update);
      this.marks.apply(update.marks, update.removed, update.moments);
      const before = this.journal.entries.peek();
      const fresh = this.journal.apply(update.entries, update.removed);
      if (fresh.length) reviewMade(this.table, before, this.journal.entries.peek(), fresh);
      if (update.seats || update.questions) this.identify();
      if (fresh.length) for (const listener of this.entryListeners) listener(fresh);
      this.outbox.reach(update.seq);
    });
  }

  /** Whatever copied these entries' words lets go of them. */
  private withdrawn(old: Entry[]): void {
    unsay();
    const now = this.journal.entries.peek();
    const gone = old.filter(
      ({ id, strikable }) => !now.some((each) => each.id === id && each.strikable === strikable),
    );
    dropEdits(this.table, gone);
  }

  /** Learns which seat each of this device's other tokens has been admitted to, if any. */
  private async identify(): Promise<void> {
    for (const { token, seat } of this.held.peek()) {
      if (seat || token === this.wantedToken()) continue;
      const reply = await request<Snapshot>(`api/tables/${this.table}`, { token }).catch(
        (refusal: Refused) => refusal,
      );
      if (reply instanceof Refused) {
        if (!reply.passing) this.release(token);
      } else if (reply.you) this.hold(token, reply.you);
    }
  }

  private takePresence({ here, watching }: Pick<Update, "here" | "watching">): void {
    if (here && here.join() !== this.here.peek().join()) this.here.value = here;
    if (watching !== undefined) this.watching.value = watching;
  }

  private takeSnapshot(keys: Partial<Snapshot>, token: string | null): void {
    const seatChanged = token !== this.token.peek() || ("you" in keys && keys.you !== this.you);
    for (const [key, value] of Object.entries(keys)) {
      const known = this.snapshot[key];
      // Polls and reconnections repeat the whole snapshot, and what has not changed must not render again.
      if (known && JSON.stringify(known.peek()) !== JSON.stringify(value)) known.value = value;
    }
    if (!seatChanged) return;
    if (token && keys.you && token === this.wantedToken()) holdSeat(this.table, token, keys.you);
    this.token.value = token;
    if (this.watchOnly) return;
    this.held.value = heldSeats(this.table);
    giveBack(this.table, this.you);
    if (token && seatsAreUnsaved(this.table))
      toast(`${UNSAVED}\n${url(`t/${this.table}#seat=${token}`)}`, { stays: true });
  }

  private settled(parcel: Parcel, outcome: Outcome, orphan: boolean): void {
    if (outcome.ok) {
      clearDrafts(parcel.drafts);
      keepMade(this.table, { seq: outcome.seq, drafts: parcel.drafts ?? {} }, this.journal.entries.peek());
    } else if (orphan || parcel.seat !== this.you) {
      keepForSeat(this.table, parcel, outcome.message);
      giveBack(this.table, this.you);
    }
  }

  private makeSession(): Session {
    const { table, token, held, marks, loaded, here, watching, online, outbox } = this;
    const snapshot = this.snapshot as unknown as SnapshotSignals<unknown>;

    const attempt = async (action: string, values: Values = {}, answered?: string): Promise<Outcome> => {
      const proof = untracked(() => this.actingToken());
      if (!proof) return { ok: false, code: "no_seat", message: "You are watching. Take a seat to join in." };
      const prompt = answered ?? snapshot.prompts.peek().find((each) => each.action === action)?.id;
      const seat = this.you;
      if (action === "leave") this.leaving = proof;
      const drafts = draftsIn(table, seat, action, values);
      const outcome = outbox.add({ action, values, prompt, token: proof, seat, drafts });
      this.courier.deliver();
      return outcome;
    };

    return {
      ...snapshot,
      ...{ table, token, held, marks, loaded, here, watching, online },
      entries: this.journal.entries,
      unsent: outbox.parcels,
      seat: (id) => snapshot.seats.value.find((seat) => seat.id === id),
      prompt: (action) => snapshot.prompts.value.find((prompt) => prompt.action === action),
      sending: (action) =>
        outbox.parcels.value.some((each) => each.action === action && each.token === this.actingToken()),
      attempt,
      send: async (...command) => {
        const seat = this.you;
        const outcome = await attempt(...command);
        if (!outcome.ok && seat === this.you) toast(outcome.message);
        return outcome;
      },
      draft: (name) => draftOf(table, snapshot.you.value, name),
      sendLive: (live) => snapshot.you.peek() && this.line?.send({ type: "live", live }),
      onLive: (listener) => listen(this.liveListeners, listener),
      onEntries: (listener) => listen(this.entryListeners, listener),
      sitAs: (next) => this.sitAs(next),
      hold: (...more) => this.hold(...more),
      release: (old) => this.release(old),
    };
  }
}
