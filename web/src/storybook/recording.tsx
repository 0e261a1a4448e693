/** A table's past as the server records it, and the board at one of its frames. */

import { useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import PlainStill from "../map/ui/PlainStill";
import type { Replay as Recording } from "../protocol/types.gen";
import { messageOf, request } from "../sync/http";
import { MarkFeed } from "../sync/marks";
import type { Session } from "../sync/session";
import type { ScreenProps, StillProps } from "../ui/props";
import "./storybook.css";

export interface PastProps extends ScreenProps {
  screens: { Still?: ComponentType<StillProps> };
}

const TIMEOUT_MS = 120_000;

/** With `steps` there is a frame for every step, even in a game whose replay goes by chapters. */
export function useRecording(session: Session, by?: "steps") {
  const recording = useSignal<Recording | null>(null);
  const problem = useSignal("");
  const attempt = useSignal(0);
  // What is struck meanwhile must leave the recording too.
  const struck = session.struck.value.map((each) => each.id).join();

  useEffect(() => {
    const abort = new AbortController();
    recording.value = null;
    problem.value = "";
    const call = { token: session.token.peek(), signal: abort.signal, timeout: TIMEOUT_MS };
    request<Recording>(`api/tables/${session.table}/replay${by ? `?by=${by}` : ""}`, call).then(
      (reply) => {
        recording.value = reply;
      },
      (error) => {
        if (!abort.signal.aborted) problem.value = messageOf(error);
      },
    );
    return () => abort.abort();
  }, [session, by, struck, attempt.value]);

  return { recording: recording.value, problem: problem.value, retry: () => attempt.value++ };
}

function useMarksAt({ layers, moments }: Recording, at: number): MarkFeed {
  const feed = useMemo(() => new MarkFeed(), []);
  useLayoutEffect(() => {
    const standing = layers.filter(({ born, gone }) => born <= at && at < gone).flatMap(({ marks }) => marks);
    const ids = new Set(standing.map((mark) => mark.id));
    const added = standing.filter((mark) => !feed.all.has(mark.id)).sort((a, b) => a.seq - b.seq);
    const gone = [...feed.all.keys()].filter((id) => !ids.has(id));
    feed.apply(added, gone, moments);
  }, [feed, layers, moments, at]);
  return feed;
}

export function BoardAt({
  session,
  screens,
  recording,
  at,
}: PastProps & { recording: Recording; at: number }) {
  const marks = useMarksAt(recording, at);
  const frame = recording.frames[at];
  const Still = screens.Still ?? PlainStill;
  return (
    <div class="book-stage">
      {frame && <Still view={frame.view} seats={session.seats.value} marks={marks} board={frame.board} />}
    </div>
  );
}
