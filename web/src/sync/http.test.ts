import { expect, test } from "vitest";
import { last, pass, requests } from "../../testing/browser";
import { request } from "./http";

const ask = (call = {}) => request("api/tables/T", { timeout: 100, ...call }).catch((refusal) => refusal);

test.each([
  [409, { code: "stale", message: "Too late." }, { code: "stale", transient: false }],
  [413, {}, { code: "too_large", transient: false }],
  [404, {}, { code: "offline", transient: true }],
])("a reply of %i with %j is refused as %j", async (status, body, refusal) => {
  const reply = ask();
  await last(requests).reply(body, status);
  expect(await reply).toMatchObject(refusal);
});

test("a reply that does not begin in time counts as no answer", async () => {
  const reply = ask();
  await pass(100);
  expect(await reply).toMatchObject({ code: "offline" });
});

test("a reply that has begun gets longer, but not for ever", async () => {
  const reply = ask();
  const { signal, respond } = last(requests);
  respond(
    new Response(
      new ReadableStream({ start: (body) => signal.addEventListener("abort", () => body.error()) }),
    ),
  );
  await pass(499);
  expect(signal.aborted).toBe(false);
  await pass(1);
  expect(await reply).toMatchObject({ code: "offline" });
});

test("the caller can abort", () => {
  const caller = new AbortController();
  ask({ signal: caller.signal });
  caller.abort();
  expect(last(requests).signal.aborted).toBe(true);
});
