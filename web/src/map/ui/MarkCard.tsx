import { Eraser, EyeOff, Group, LocateFixed, Pencil, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t, tc } from "../../language/translate";
import { Avatar } from "../../ui/Avatar";
import { Button, IconButton } from "../../ui/Button";
import { useBackCloses } from "../../ui/back";
import { announce } from "../../ui/messages";
import { withCharacter } from "../../ui/text/words";
import type { Editor } from "../input/editor";
import { placeOf, summary } from "../model/descriptions";
import { anchorOf, boundsOfAll } from "../model/drawings";
import { centre } from "../model/geometry";
import { type Caption, isWrittenBy } from "../model/notes";
import { useCardPlace } from "./cardPlace";

/** Who drew the selected mark, when and for what. */
export function MarkCard({ editor, captions }: { editor: Editor; captions: readonly Caption[] }) {
  const { session, marks, stage } = editor;
  const names = editor.selection.value;
  const [striking, setStriking] = useState(false);
  if (names.length) void marks.version.value;
  const drawings = editor.selected();
  const box = boundsOfAll(drawings);
  const mark = marks.mark(names[0] ?? "");
  const author = session.seat(mark?.seat ?? editor.seat, mark?.seq);
  const moment = mark ? session.marks.moments.get(mark.moment) : session.moment.peek();
  const by = author
    ? t("Drawn by {name}", { name: withCharacter(author) })
    : t("Drawn by someone who has left");
  const when = [moment?.chapter, moment?.step].filter(Boolean).join(" · ");
  const caption = captions.find((each) => each.seat === mark?.seat && each.moment === mark.moment);
  const ref = useRef<HTMLElement>(null);
  const low = useCardPlace(editor, ref, box, striking);
  useBackCloses(() => editor.select([]), box !== undefined);

  useEffect(() => {
    setStriking(false);
    if (box) announce(`${summary(drawings)}. ${by}. ${when}`);
  }, [names]);
  if (!box || !drawings[0] || editor.dragging.value || editor.writing.value) return null;

  const own = editor.seat !== null && names.every((name) => marks.isOwn(name));
  const whole = own ? editor.wholeDrawing() : [];
  const label = names.length === 1 && drawings[0].kind === "label" ? drawings[0] : undefined;
  const isCaption = caption && mark && isWrittenBy(caption, mark);
  const reword = () => {
    if (label) editor.writing.value = { ...anchorOf(label), name: names[0] };
  };
  const edit = label && !(isCaption && caption.text === label.text && caption.edit) ? reword : caption?.edit;
  const strike = (what: { mark?: string; entry?: string }) => {
    void session.command("strike", what);
    editor.select([]);
  };
  return (
    <section ref={ref} class={low ? "map-card card low" : "map-card card"} aria-label={t("About this mark")}>
      <Avatar seat={author} size={32} />
      <div>
        <h3>{by}</h3>
        {caption && !isCaption && (
          <p class="map-card-caption" dir="auto">
            {caption.text}
          </p>
        )}
        <p class="caption">{when}</p>
        <p class="caption">
          {summary(drawings)}, {placeOf(stage.sheet, drawings[0])}.{own && ` ${t("Drag to move.")}`}
        </p>
      </div>
      <IconButton icon={X} label={t("Close")} onClick={() => editor.select([])} />
      {editor.seat && striking && (
        <div class="row">
          <p class="caption">
            {t("This hides it from everyone and from the storybook. Nobody is told who struck it.")}
          </p>
          <Button icon={EyeOff} onClick={() => strike({ mark: mark?.id })}>
            {t("Strike it")}
          </Button>
          {caption && !isCaption && (
            <Button icon={EyeOff} onClick={() => strike({ entry: caption.entry })}>
              {t("Strike its caption")}
            </Button>
          )}
          <Button variant="quiet" onClick={() => setStriking(false)}>
            {t("Keep it")}
          </Button>
        </div>
      )}
      {editor.seat && !striking && (
        <div class="row map-card-actions">
          <Button variant="soft" icon={LocateFixed} onClick={() => editor.point(centre(box))}>
            {tc("point at", "Point")}
          </Button>
          <Button variant="soft" icon={Eraser} onClick={() => editor.eraseSelection()}>
            {t("Erase")}
          </Button>
          {whole.length > names.length && (
            <Button variant="soft" icon={Group} onClick={() => editor.select(whole)}>
              {t("Whole drawing")}
            </Button>
          )}
          {own && edit && (
            <Button variant="soft" icon={Pencil} onClick={edit}>
              {t("Edit my words")}
            </Button>
          )}
          {mark && names.length === 1 && (
            <Button variant="quiet" icon={EyeOff} onClick={() => setStriking(true)}>
              {t("Strike")}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
