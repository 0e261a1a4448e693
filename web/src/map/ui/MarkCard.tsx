import { Eraser, EyeOff, Group, LocateFixed, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Avatar } from "../../ui/Avatar";
import { Button, IconButton } from "../../ui/Button";
import { announce } from "../../ui/messages";
import type { Editor } from "../input/editor";
import { placeOf, summary } from "../model/descriptions";
import { boundsOfAll } from "../model/drawings";
import { centre } from "../model/geometry";

/** Who drew the selected mark, when and for what. */
export function MarkCard({ editor }: { editor: Editor }) {
  const { session, marks, stage } = editor;
  const names = editor.selection.value;
  const [striking, setStriking] = useState(false);
  if (names.length) void marks.version.value;
  const drawings = editor.selected();
  const box = boundsOfAll(drawings);
  const mark = marks.mark(names[0] ?? "");
  const author = session.seat(mark?.seat ?? editor.seat);
  const moment = mark ? session.marks.moments.get(mark.moment) : session.moment.peek();
  const by = `Drawn by ${author?.name ?? "someone who has left"}`;
  const when = [moment?.chapter, moment?.step].filter(Boolean).join(" · ");

  useEffect(() => {
    setStriking(false);
    if (box) announce(`${summary(drawings)}. ${by}. ${when}`);
  }, [names]);
  if (!box || !drawings[0] || editor.dragging.value) return null;

  const own = editor.seat !== null && names.every((name) => marks.isOwn(name));
  const whole = own ? editor.wholeDrawing() : [];
  const high = stage.camera.toFrame(centre(box)).y < stage.camera.height / 2;
  const strike = () => {
    void session.command("strike", { mark: mark?.id });
    editor.select([]);
  };
  return (
    <section class={`map-card card ${high ? "low" : ""}`} aria-label="About this mark">
      <Avatar seat={author} size={32} />
      <div>
        <h3>{by}</h3>
        <p>{when}</p>
        <p class="caption">
          <bdi>{summary(drawings)}</bdi>, {placeOf(stage.sheet, drawings[0])}.{own && " Drag to move."}
        </p>
      </div>
      <IconButton icon={X} label="Close" onClick={() => editor.select([])} />
      {editor.seat && striking && (
        <div class="row">
          <p class="caption">
            This hides it from everyone and from the storybook. Nobody is told who struck it.
          </p>
          <Button icon={EyeOff} onClick={strike}>
            Strike it
          </Button>
          <Button variant="quiet" onClick={() => setStriking(false)}>
            Keep it
          </Button>
        </div>
      )}
      {editor.seat && !striking && (
        <div class="row">
          <Button variant="soft" icon={LocateFixed} onClick={() => editor.point(centre(box))}>
            Point
          </Button>
          <Button variant="soft" icon={Eraser} onClick={() => editor.eraseSelection()}>
            Erase
          </Button>
          {whole.length > names.length && (
            <Button variant="soft" icon={Group} onClick={() => editor.select(whole)}>
              Whole drawing
            </Button>
          )}
          {mark && names.length === 1 && (
            <Button variant="quiet" icon={EyeOff} onClick={() => setStriking(true)}>
              Strike
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
