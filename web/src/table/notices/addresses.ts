import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Notices } from "../../protocol/types.gen";
import { type Call, messageOf, request } from "../../sync/http";
import { useRequest } from "../../ui/problems";
import type { ScreenProps } from "../screens";

/** The addresses that this seat can see, and the calls that change them. */
export function useAddresses(session: ScreenProps["session"]) {
  const notices = useSignal<Notices | null>(null);
  const { run, problem } = useRequest();
  const token = session.token.value;

  const latest = useRef<Promise<unknown>>(Promise.resolve());

  /** One at a time, so that an older list never arrives after a newer one. */
  function call(path: string, options: Call = {}): Promise<void> {
    const done = latest.current.then(async () => {
      notices.value = await request<Notices>(`api/tables/${session.table}/notices${path}`, {
        token,
        ...options,
      });
    });
    latest.current = done.catch(() => {});
    return done;
  }

  // Reloads after any change at the table, which may be a service's refusal. It waits, as each stroke is a change too.
  useEffect(() => {
    const load = () =>
      call("").catch((error) => {
        problem.value = messageOf(error);
      });
    const timer = setTimeout(load, notices.peek() ? 1000 : 0);
    return () => clearTimeout(timer);
  }, [token, session.seq.value]);

  return {
    notices: notices.value,
    problem: problem.value,
    add: (address: () => Promise<object> | object) => run(async () => call("", { body: await address() })),
    remove: (id: string) => run(() => call(`/${id}`, { method: "DELETE" })),
  };
}
