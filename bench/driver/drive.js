// Plays a job's moves on one engine and prints what it measured, as JSON. `bench/load.py` writes the job.
//
// A move is done when its last seat has been told. With no rate, each table then sends its next one. With a
// rate, moves are sent at random times whatever is in flight; only in a whole game does each wait for the
// one before it, and that wait counts in its latency.
//
// A job that says `watch` prints no figures, but what each seat was sent and the result that it ends with.

import { subscribe } from "node:diagnostics_channel";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {{seat: number, action: string, nth?: number, values: Record<string, any>}} Move */
/** @typedef {{game: string, prelude: Move[], moves: Move[], options: object}} Script */
/** @typedef {{ended: boolean, log: string[], stories: string[]}} Result Of a game of Landfall. */
/**
 * @typedef {object} Listeners
 * @property {(seat: number, moves?: number) => void} told Called when a seat hears of moves.
 * @property {(seat: number, frame: string) => void} [received] Called with each frame, in a job that watches.
 */
/** @typedef {{send: (move: Move) => void, result: (seat: number) => Promise<Result>}} Seats */
/** @typedef {(urls: string[], script: Script, count: number, on: Listeners) => Promise<Seats>} SitDown */

const SEATS = 4;
const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const { sitDown, fullCollections } = await import(`./${job.engine}/seats.js`);
const sockets = [];
subscribe("net.client.socket", ({ socket }) => sockets.push(socket));

/** @returns {number} All that the seats have been sent, as it was on the wire. */
function bytes() {
  return sockets.reduce((sum, socket) => sum + socket.bytesRead, 0);
}

/** @returns {number} The servers' CPU time so far, all threads, in microseconds. */
function cpu() {
  let nanoseconds = 0;
  for (const pid of job.pids) {
    for (const thread of readdirSync(`/proc/${pid}/task`)) {
      nanoseconds += Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10);
    }
  }
  return nanoseconds / 1000;
}

/** @returns {number} The first server's resident memory, in KiB. */
function resident() {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${job.pids[0]}/status`, "utf8"))[1]);
}

/** @param {Script} script */
async function openTable(script) {
  const heard = new Array(SEATS).fill(0);
  const frames = heard.map(() => []);
  const inFlight = [];
  let done = 0;
  const { send, result } = await sitDown(job.urls, script, SEATS, {
    told(seat, moves = 1) {
      heard[seat] += moves;
      for (; done < Math.min(...heard); done++) inFlight.shift()();
    },
    received: job.watch ? (seat, frame) => frames[seat].push(frame) : undefined,
  });
  return {
    /** @param {Move} move @returns {Promise<void>} */
    play: (move) =>
      new Promise((resolve) => {
        inFlight.push(resolve);
        send(move);
      }),
    // The frames are copied first, since asking for a result can bring more.
    watched: () =>
      Promise.all(frames.map(async (each, seat) => ({ frames: [...each], result: await result(seat) }))),
  };
}

/** @param {"prelude" | "moves"} part @param {number[]} latencies */
function flatOut(part, latencies) {
  return Promise.all(
    job.scripts.map(async (script, at) => {
      for (const move of script[part]) {
        const sent = performance.now();
        await tables[at].play(move);
        latencies.push(performance.now() - sent);
      }
    }),
  );
}

/** @param {number[]} latencies */
async function paced(latencies) {
  const played = tables.map(() => 0);
  const queues = tables.map(() => Promise.resolve());
  const inTurn = job.scripts.map(({ moves }) => moves.some((move) => move.nth !== undefined));
  const start = performance.now();
  for (const [milliseconds, at] of job.timetable) {
    const early = start + milliseconds - performance.now();
    if (early > 0) await sleep(early);
    const due = performance.now();
    const move = job.scripts[at].moves[played[at]++];
    const sent = inTurn[at] ? queues[at].then(() => tables[at].play(move)) : tables[at].play(move);
    queues[at] = sent.then(() => latencies.push(performance.now() - due));
  }
  await Promise.all(queues);
}

const empty = resident();
const tables = [];
for (const script of job.scripts) tables.push(await openTable(script));
await flatOut("prelude", []);
const seated = resident();

const latencies = [];
const collected = await fullCollections?.(job.urls);
const before = { cpu: cpu(), at: performance.now(), bytes: bytes() };
await (job.timetable ? paced(latencies) : flatOut("moves", latencies));
const moves = latencies.length || 1;
const figures = {
  cpu: (cpu() - before.cpu) / moves,
  rate: (1000 * moves) / (performance.now() - before.at),
  bytes: (bytes() - before.bytes) / moves / SEATS,
  memory: (seated - empty) / tables.length / SEATS,
  collections: fullCollections ? (await fullCollections(job.urls)) - collected : 0,
};
latencies.sort((a, b) => a - b);
figures.p50 = latencies[Math.floor(moves * 0.5)] ?? 0;
figures.p99 = latencies[Math.floor(moves * 0.99)] ?? 0;
figures.slowest = latencies.at(-1) ?? 0;
const report = job.watch ? await Promise.all(tables.map((table) => table.watched())) : figures;
process.stdout.write(`${JSON.stringify(report)}\n`, () => process.exit(0));
