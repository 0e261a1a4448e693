import { batch, computed, type Signal, signal } from "@preact/signals";
import { phrase, t } from "../language/translate";
import type { Entry, Journal, Marks, ServerFrame, Snapshot, Update } from "../protocol/types.gen";
import { forgetLastSeen } from "../storage/offlineCache";
import { CardFeed } from "./cards";
import { draftKey } from "./commands/draftKeys";
import { draftAt, dropEdits, stepDraft } from "./commands/drafts";
import { Moves } from "./commands/moves";
import { reviewSentDrafts } from "./commands/sentDrafts";
import { Connection } from "./connection/connection";
import { Refused, request } from "./http";
import { JournalFeed } from "./journal";
import { keepCopy, lastSeen } from "./lastSeen";
import { MarkFeed } from "./marks";
import { DeviceSeats } from "./seats/deviceSeats";
import { heldSeats } from "./seats/seatTokens";
import type { Messages, Session, SnapshotSignals, UncheckedLive } from "./session";
import { checkVersion } from "./version";

const RETRY_AFTER = 1500;
const CROWDED = phrase("Too many people are following this table, so changes reach you a few seconds late.");
const SEATLESS = { you: null, pending: false, displaced: null, prompts: [], last_move: null };

function listen<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Loads one table, and keeps its `Session` up to date with what the connection brings. */
export class TableStore {
  /** Null until the first snapshot has come. */
  readonly session = signal<Session | null>(null);
  /** Why the table cannot be opened at all. */
  readonly refusal = signal<Refused | null>(null);
  readonly online = signal(true);
  readonly transport = signal<"socket" | "http" | "none">("none");
  readonly seats: DeviceSeats;
  readonly moves: Moves;
  connection: Connection | null = null;
  /** Writes the copy that the page opens on when offline, if it is behind. */
  saveCopy = () => {};
  private readonly snapshot: Record<string, Signal<unknown>> = {};
  private readonly you = () => this.snapshot.you?.peek() as string | null;
  private readonly loaded = signal(false);
  private readonly here = signal<string[]>([]);
  private readonly watching = signal(0);
  private readonly journal = new JournalFeed((old) => this.withdrawn(old));
  private readonly marks = new MarkFeed();
  private readonly notebook = new CardFeed((struck) => {
    this.messages.clearToasts();
    dropEdits(this.table, struck);
  });
  private readonly liveListeners = new Set<(seat: string, live: UncheckedLive) => void>();
  private readonly entryListeners = new Set<(fresh: Entry[]) => void>();
  private cursor = 0;
  private loads = 0;
  private interrupted = false;

  constructor(
    private readonly table: string,
    private readonly messages: Messages,
    watchOnly = false,
  ) {
    this.seats = new DeviceSeats(table, watchOnly, messages, () => this.connection && this.connect());
    const prompts = () => (this.snapshot.prompts?.peek() ?? []) as Snapshot["prompts"];
    this.moves = new Moves(table, this.seats, { you: this.you, prompts }, this.journal, messages);
    if (!watchOnly) this.moves.queue.adoptOthers();
    this.marks.subscribe(({ removed }) => removed.some((mark) => mark.text) && messages.clearToasts());
    this.load();
  }

  /** The streams come over HTTP, which compresses them, and the table is shown without waiting for them. */
  private async load(): Promise<void> {
    const path = `api/tables/${this.table}`;
    const token = this.seats.wanted();
    const attempt = ++this.loads;
    try {
      const [, journal, marks] = await Promise.all([
        // An earlier attempt's snapshot would undo changes that the socket does not send twice.
        request<Snapshot>(path, { token }).then(
          (snapshot) => attempt === this.loads && this.show(snapshot, token),
        ),
        request<Journal>(`${path}/journal`, { token }),
        request<Marks>(`${path}/marks`, { token }),
      ]);
      batch(() => {
        this.journal.replace(journal.entries);
        this.notebook.cards.value = journal.cards ?? [];
        reviewSentDrafts(this.table, journal.entries);
        this.marks.apply(marks.marks, [...this.marks.all.keys()], marks.moments);
        this.cursor = Math.min(journal.seq, marks.seq);
        this.loaded.value = this.online.value = true;
      });
      this.connect();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.transient) {
        this.online.value = false;
        this.interrupted = true;
        if (attempt === 1) await this.showLastSeen(token);
        setTimeout(() => this.load(), RETRY_AFTER);
      } else if (this.refused(error, token)) this.load();
    }
  }

  private async showLastSeen(token: string | null): Promise<void> {
    const copy = await lastSeen(this.table, token);
    if (!copy || this.session.peek()) return;
    batch(() => {
      this.show(copy.snapshot, token);
      this.journal.replace(copy.entries);
      this.notebook.cards.value = copy.cards ?? [];
      this.marks.apply(copy.marks, [], copy.moments);
      this.loaded.value = true;
    });
  }

  private show(snapshot: Snapshot, token: string | null): void {
    batch(() => {
      for (const key of Object.keys(snapshot)) this.snapshot[key] ??= signal();
      this.applySnapshot(snapshot, token);
      if (this.session.peek()) return;
      this.session.value = this.makeSession();
      this.saveCopy = keepCopy(this.session.value, this.snapshot, this.refusal);
    });
  }

  private connect(): void {
    const token = this.seats.wanted();
    this.connection?.stop();
    this.transport.value = "none";
    this.connection = new Connection(this.table, token, {
      cursor: () => this.cursor,
      also: () =>
        (token ? heldSeats(this.table) : []).map((each) => each.token).filter((each) => each !== token),
      frame: (frame) => this.receive(frame, token),
      crowded: () => this.messages.toast(t(CROWDED), { stays: true }),
      rewound: () => this.load(),
      changed: (online) => this.connectionChanged(online),
      refused: (refusal) => this.refused(refusal, token) && this.connect(),
    });
    this.moves.sender.restart(null);
  }

  private connectionChanged(online: boolean): void {
    this.online.value = online;
    const transport = !online ? "none" : this.connection?.hasSocket ? "socket" : "http";
    // A lost connection may have been the server's upgrade.
    if (online && this.interrupted) checkVersion();
    this.interrupted = !online || (transport === "http" && this.transport.peek() === "socket");
    if (transport !== this.transport.peek()) this.moves.sender.restart(online ? this.connection : null);
    this.transport.value = transport;
  }

  /** Returns whether to try again, without that token. */
  private refused(refusal: Refused, token: string | null): boolean {
    forgetLastSeen(this.table);
    if (refusal.status !== 401 || !token) {
      this.refusal.value = refusal;
      return false;
    }
    this.seats.revoked(token, this.session.peek());
    // The next update may be long in coming, and until then the page would offer moves that cannot be made.
    if (token === this.seats.token.peek()) batch(() => this.applySnapshot(SEATLESS, null));
    return true;
  }

  private receive(frame: ServerFrame, token: string | null): void {
    if (frame.type === "update") {
      batch(() => this.applyUpdate(frame, token));
    } else if (frame.type === "presence") {
      this.applyPresence(frame.here);
      this.watching.value = frame.watching;
    } else if (frame.type === "live") {
      for (const listener of this.liveListeners) listener(frame.seat, { ...frame.live });
    } else if (frame.type === "ack") {
      this.moves.sender.answered(frame.id, { ok: true, seq: frame.seq });
    } else if (frame.type === "refusal" && frame.id) {
      this.moves.sender.answered(frame.id, { ok: false, code: frame.code, message: frame.message });
    }
  }

  private applyUpdate(update: Update, token: string | null): void {
    this.cursor = update.seq;
    this.applySnapshot(update, token);
    this.applyPresence(update.here);
    this.marks.apply(update.marks, update.removed, update.moments);
    this.notebook.apply(update.cards, update.removed);
    const fresh = this.journal.apply(update.entries, update.removed);
    if (update.entries?.length) reviewSentDrafts(this.table, this.journal.entries.peek());
    if (update.seats || update.questions) this.seats.identify();
    if (fresh.length) for (const listener of this.entryListeners) listener(fresh);
    this.moves.queue.reach(update.seq);
  }

  private applyPresence(here?: string[]): void {
    if (here && here.join() !== this.here.peek().join()) this.here.value = here;
  }

  private applySnapshot(keys: Partial<Snapshot>, token: string | null): void {
    const switched = token !== this.seats.token.peek() || ("you" in keys && keys.you !== this.you());
    for (const [key, value] of Object.entries(keys)) {
      const known = this.snapshot[key];
      // Polls and reconnections repeat the whole snapshot, and what has not changed must not render again.
      if (known && JSON.stringify(known.peek()) !== JSON.stringify(value)) known.value = value;
    }
    if (switched) this.seats.switched(token, this.you());
  }

  /** Removes the page's own copies of words that were struck, edited or taken back. */
  private withdrawn(old: Entry[]): void {
    this.messages.clearToasts();
    const now = this.journal.entries.peek();
    const gone = old.filter(
      ({ id, strikable }) => !now.some((each) => each.id === id && each.strikable === strikable),
    );
    dropEdits(this.table, gone);
  }

  private makeSession(): Session {
    const { table, marks, loaded, here, watching, online, moves } = this;
    const { token, held, sitAs, hold, release, acting } = this.seats;
    const snapshot = this.snapshot as unknown as SnapshotSignals<unknown>;
    const find = (prompts: Snapshot["prompts"], action: string, ofTable = false) =>
      prompts.find((each) => each.action === action && !!each.of_table === ofTable);
    const openId = (action: string) => find(snapshot.prompts.peek(), action)?.id;
    const keptWords = computed(() => {
      // A take-back that came while the page was closed is known only once the journal has loaded.
      const heldUp =
        !loaded.value || snapshot.paused.value || snapshot.questions.value.some((each) => each.proposal);
      return moves.keptWords(snapshot.you.value, heldUp ? null : snapshot.prompts.value);
    });
    return {
      ...snapshot,
      keptWords,
      ...{ table, token, held, marks, loaded, here, watching, online, sitAs, hold, release },
      entries: this.journal.entries,
      cards: this.notebook.cards,
      unsent: moves.queue.commands,
      putOff: moves.sender.putOff,
      seat: (id, at = Number.POSITIVE_INFINITY) =>
        snapshot.former.value.find(({ seat, until }) => seat.id === id && at < until)?.seat ??
        snapshot.seats.value.find((seat) => seat.id === id),
      prompt: (action, options) => find(snapshot.prompts.value, action, options?.ofTable),
      sending: (action) =>
        moves.queue.commands.value.some(
          (each) => each.prompt && each.action === action && each.token === acting(),
        ),
      attempt: (action, values, prompt = openId(action)) => moves.attempt(action, values, prompt),
      send: (action, values, prompt = openId(action)) => moves.send(action, values, prompt),
      command: (action, values, options) => moves.send(action, values, undefined, options?.once),
      draft: (name) => draftAt(draftKey(table, snapshot.you.value, name)),
      stepDraft: (...field) => stepDraft(table, snapshot.you.value, ...field),
      sendLive: (live) => this.you() && this.connection?.send({ type: "live", live }),
      onLive: (listener) => listen(this.liveListeners, listener),
      onEntries: (listener) => listen(this.entryListeners, listener),
    };
  }
}
