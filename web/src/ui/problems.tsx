import { useSignal } from "@preact/signals";
import { messageOf } from "../sync/http";
import { withNamesIsolated } from "./text/words";

export function Problem({ text }: { text: string }) {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {withNamesIsolated(text)}
    </p>
  );
}

/** Runs one request at a time, and keeps the message of its refusal. `run` resolves to whether it succeeded. */
export function useRequest() {
  const problem = useSignal("");
  const busy = useSignal(false);
  async function run(work: () => Promise<unknown>): Promise<boolean> {
    if (busy.value) return false;
    busy.value = true;
    problem.value = "";
    try {
      await work();
    } catch (error) {
      problem.value = messageOf(error);
    } finally {
      busy.value = false;
    }
    return !problem.value;
  }
  return { run, busy, problem };
}
