import { expect, test, vi } from "vitest";
import { last, pass, requests, sockets } from "../../../testing/browser";
import released from "../../../testing/storage-1.0.0.json";
import secondRelease from "../../../testing/storage-1.1.0.json";
import type { Entry, Prompt } from "../../protocol/types.gen";
import type { Session } from "../session";

const STALE = { type: "refusal", code: "stale_prompt", message: "Too late." } as const;

function prompt(id: string): Prompt {
  const story = { name: "story", kind: "text", label: "", required: false, max_length: 4000 } as const;
  const fields = [story, { ...story, name: "found", max_length: 80 }];
  return { id, action: id.split(":")[0] ?? "", title: "", needed: true, fields };
}

const [SCENE, EXPLORE] = [prompt("conclude:1-scene:0"), prompt("conclude:2-explore:0")];
const told = (story: string) => ({ id: "e8", seq: 8, strikable: true, prose: { story } }) as unknown as Entry;
const takenBack = (more = {}) =>
  ({ id: "e12", seq: 12, note: { type: "taken_back", taken_back: 8, ...more } }) as Entry;

/** Opens the page afresh, with whatever the last one left in storage. */
async function open(prompts: Prompt[], entries: Entry[] = [], you = "s2") {
  vi.resetModules();
  (await import("../seats/seatTokens")).takeSeat("T", "bram");
  const { TableStore } = await import("../tableStore");
  const store = new TableStore("T", { toast: vi.fn(), clearToasts: vi.fn() });
  const seq = entries.at(-1)?.seq ?? 7;
  const replies = [
    { you, seats: [], prompts, questions: [], struck: [], paused: false },
    { entries },
    { marks: [] },
  ];
  for (const [index, request] of requests.slice(-3).entries())
    await request.reply({ seq, ...replies[index] });
  const socket = last(sockets).open().receive({ type: "update", seq });
  const session = store.session.value as Session;
  const sent = () => (last(socket.sent) as { id: string }).id;
  return { session, socket, sent, kept: () => session.keptWords.value.map(({ words }) => words) };
}

async function endScene(story: string) {
  const page = await open([SCENE]);
  page.session.stepDraft(SCENE, "story").value = story;
  page.session.send("conclude", { story });
  return page;
}

async function endSceneAndHearBack(story: string) {
  const page = await endScene(story);
  page.socket.receive({ type: "update", seq: 8, prompts: [], entries: [told(story)] });
  page.socket.receive({ type: "ack", id: page.sent(), seq: 8 });
  return page;
}

test("words sent offline for a step that has passed are kept until discarded, and fill no other form", async () => {
  await endScene("They made peace.");
  const { session, socket, sent, kept } = await open([EXPLORE]);
  expect(session.stepDraft(EXPLORE, "story").value).toBe("");
  socket.receive({ ...STALE, id: sent() });
  expect(kept()).toEqual(["They made peace."]);

  expect((await open([EXPLORE], [], "s1")).kept()).toEqual([]);
  const later = await open([EXPLORE]);
  expect(later.kept()).toEqual(["They made peace."]);
  later.session.keptWords.value[0]?.discard();
  expect(later.kept()).toEqual([]);
  expect(JSON.stringify(localStorage)).not.toContain("peace");
});

test("a page that stayed open keeps even the short words of a move that came too late", async () => {
  const { session, socket, sent, kept } = await open([SCENE]);
  session.send("conclude", { found: "Well" });
  socket.receive({ type: "update", seq: 9, prompts: [EXPLORE] }).receive({ ...STALE, id: sent() });
  await pass();
  expect(kept()).toEqual(["Well"]);
});

test("unsent prose is listed once its step has passed, but not during a pause", async () => {
  const { session, socket, kept } = await open([SCENE]);
  session.stepDraft(SCENE, "story").value = "Half told";
  session.stepDraft(SCENE, "found").value = "Well";
  expect(kept()).toEqual([]);
  socket.receive({ type: "update", seq: 8, prompts: [], paused: true });
  expect(kept()).toEqual([]);
  socket.receive({ type: "update", seq: 9, prompts: [EXPLORE], paused: false });
  expect(kept()).toEqual(["Half told"]);
});

test("each form of one prompt has its own draft", async () => {
  const objection = prompt("object::0");
  const { session } = await open([objection]);
  session.stepDraft(objection, "story", "f1").value = "The king is dead";
  expect(session.stepDraft(objection, "story", "f2").value).toBe("");
});

test("a take-back while the page was closed gives back the words as last edited", async () => {
  const { socket, kept } = await endSceneAndHearBack("They mad peace.");
  expect(kept()).toEqual([]);
  socket.receive({ type: "update", seq: 9, entries: [told("They made peace.")] });
  const again = prompt("conclude:1-scene:12");
  const { session } = await open([again], [takenBack()]);
  expect(session.stepDraft(again, "story").value).toBe("They made peace.");
});

test("words that were struck and then taken back while the page was closed stay gone", async () => {
  await endSceneAndHearBack("A spider.");
  const { session } = await open([SCENE], [takenBack({ struck: [8] })]);
  expect(session.stepDraft(SCENE, "story").value).toBe("");
  expect(JSON.stringify(localStorage)).not.toContain("spider");
});

test("a move that was taken and taken back before the page heard of either comes back", async () => {
  await endScene("They made peace.");
  const { socket, sent, kept } = await open([], [takenBack()]);
  socket.receive({ type: "ack", id: sent(), seq: 8 });
  expect(kept()).toEqual(["They made peace."]);
});

test("a draft that 1.0.0 left goes to the first step that asks for it, and to no other", async () => {
  localStorage.setItem("hearthside:draft:T:s2:conclude.story", '"Old words"');
  const { session } = await open([SCENE]);
  expect(session.stepDraft(SCENE, "story").value).toBe("Old words");
  expect(session.stepDraft(EXPLORE, "story").value).toBe("");
});

test("a move that 1.0.0 left unsent keeps its words out of a later step, and gives them back", async () => {
  Object.assign(localStorage, released.localStorage);
  const next = prompt("tell:2:0");
  const { session, socket, kept } = await open([next]);
  expect(session.stepDraft(next, "story").value).toBe("");
  socket.receive({ ...STALE, id: "c1" });
  expect(kept()).toEqual(["Boo", "Twice."]);
  expect(session.stepDraft(next, "story").value).toBe("");
});

test("a move that 1.0.0 left unsent empties the draft that its step has taken over", async () => {
  Object.assign(localStorage, released.localStorage);
  const same = prompt("tell:1:0");
  const { session, socket, kept } = await open([same]);
  expect(session.stepDraft(same, "story").value).toBe("Twice.");
  socket.receive({ type: "update", seq: 8, prompts: [] }).receive({ type: "ack", id: "c1", seq: 8 });
  expect(kept()).toEqual(["Boo"]);
});

test("the drafts, unsent move and returned words that 1.1.0 left all open", async () => {
  Object.assign(localStorage, secondRelease.localStorage);
  const { session, socket, kept } = await open([EXPLORE]);
  expect(last(socket.sent)).toMatchObject({ id: "c1", prompt: EXPLORE.id, values: { story: "Twice." } });
  expect([session.stepDraft(EXPLORE, "story").value, session.draft("narrate").value, kept()]).toEqual([
    "Twice.",
    "Half a sen",
    ["Boo"],
  ]);
  socket.receive({ type: "update", seq: 12, prompts: [SCENE], removed: ["e8"], entries: [takenBack()] });
  expect(session.stepDraft(SCENE, "story").value).toBe("They made peace.");
});
