import { ChevronDown, PenLine } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t, tc } from "../../language/translate";
import type { Session } from "../../sync/session";
import { Button } from "../../ui/Button";
import { InDock } from "../../ui/Dock";
import { phone } from "../../ui/media";
import { Editor } from "../input/editor";
import { Keys } from "../input/keys";
import { holds } from "../model/geometry";
import { NO_NOTES, type Notes } from "../model/notes";
import { placeWanted } from "../model/pinning";
import { BLANK_SHEET, type Box, type Overlay, type Sheet } from "../model/sheet";
import { useStage } from "../render/stage";
import { Captions } from "./Captions";
import { MarkCard } from "./MarkCard";
import { RemoteCursors, SelectionOutline } from "./Overlays";
import { PutBack } from "./PutBack";
import { Surface } from "./Surface";
import { Choices } from "./tools/Choices";
import { LabelInput } from "./tools/LabelInput";
import { PINNING, Pinning } from "./tools/Pinning";
import { Toolbar, UndoRedo } from "./tools/Toolbar";
import { ViewButtons } from "./ViewButtons";
import "./tools/tools.css";

interface Props {
  session: Session;
  sheet?: Sheet;
  overlay?: Overlay;
  /** On a phone: the toolbar is in the dock, behind a button, or hidden. Wider screens always show it. */
  tools?: "open" | "folded" | "hidden";
  /**
   * Given while this player is asked to draw. It selects the pen, and shows them the box until it ends.
   * Another player's move may bring it, so a view of their own choosing is kept unless they `asked` to draw.
   */
  invite?: { key: string; box?: Box; asked?: boolean };
  /**
   * Given while this player has to choose among places on the overlay, with a box that holds them all.
   * It puts the pen down and brings the box into view, and the overlay's buttons come before the marks on them.
   */
  choose?: { key: string; box: Box };
  /** A place may be chosen, but need not be. With the Point tool, its button comes before the marks on it. */
  mayChoose?: boolean;
  notes?: Notes;
}

const TOOLBAR_PIXELS = 64;

/** The map that everyone at the table draws on. */
export function SharedMap(props: Props) {
  const { session, sheet = BLANK_SHEET, overlay, tools = "folded", invite, choose, notes = NO_NOTES } = props;
  const stage = useStage(sheet, invite?.box);
  const seat = session.you.value;
  const editor = useMemo(() => new Editor(session, stage, seat), [session, seat]);
  const keys = useMemo(() => new Keys(editor), [editor]);
  const root = useRef<HTMLDivElement>(null);
  const liveCanvas = useRef<HTMLCanvasElement>(null);
  const invited = useRef<Props["invite"]>(undefined);
  const [unfolded, setUnfolded] = useState(false);
  const narrow = phone.value;
  const toolsShown = seat !== null && (!narrow || tools === "open" || (tools === "folded" && unfolded));
  stage.camera.covered = narrow ? 0 : TOOLBAR_PIXELS;
  editor.placesOnOffer = choose !== undefined || props.mayChoose === true;

  useLayoutEffect(() => {
    const stops = [
      editor.marks.subscribe(),
      editor.remoteInk.subscribe(),
      editor.liveStrokes.attach(liveCanvas.current as HTMLCanvasElement),
      keys.listen(root.current as HTMLElement),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [editor]);

  useEffect(() => {
    if (!toolsShown) editor.chooseTool("point");
  }, [toolsShown]);

  useEffect(() => {
    const { camera, painter } = stage;
    const last = invited.current;
    invited.current = invite;
    if (!invite && !last) return;
    setUnfolded(invite !== undefined);
    if (painter.pointerDown || editor.writing.peek()) return;
    const tool = editor.tool.peek();
    // A stamp or label tool is kept from one drawing to the very next, but not from months ago.
    if (invite && (!last || tool === "point" || tool === "eraser")) editor.chooseTool("pen");
    // The next tap is more likely to choose a place than to make a dot.
    if (!invite) editor.chooseTool("point");
    if (invite?.box) {
      if (invite.asked || camera.frames(sheet.box) || camera.frames(last?.box)) camera.flyTo(invite.box);
    } else if (camera.frames(last?.box)) camera.flyTo(sheet.box);
  }, [editor, invite?.key]);

  useEffect(() => {
    if (!choose) return;
    const { camera, painter } = stage;
    const offer = () => {
      // A stroke, a pinch or a label that is under way is finished first.
      if (painter.pointerDown || editor.writing.peek()) {
        frame = requestAnimationFrame(offer);
        return;
      }
      setUnfolded(false);
      editor.chooseTool("point");
      if (camera.frames(stage.sheet.box)) return;
      if (camera.flying || !holds(camera.visible(), choose.box)) camera.flyTo(choose.box);
    };
    let frame = requestAnimationFrame(offer);
    return () => cancelAnimationFrame(frame);
  }, [editor, choose?.key]);

  const fold = () => {
    setUnfolded(!unfolded);
    if (!unfolded) editor.chooseTool("pen");
  };
  const toolbar = toolsShown && <Toolbar editor={editor} />;
  return (
    <div
      ref={root}
      class={narrow ? "map compact" : "map roomy"}
      data-drawing={(narrow && toolsShown) || undefined}
      aria-busy={!session.loaded.value}
    >
      <div class="map-paper lit">
        <Surface
          stage={stage}
          label={t("Map")}
          overlay={(pixel, inked) => (
            <>
              {overlay?.(pixel, inked)}
              <Captions editor={editor} captions={notes.captions} pixel={pixel} />
            </>
          )}
          handler={placeWanted.value ? PINNING : editor}
          tool={editor.tool.value}
          onKey={(event) => keys.press(event)}
        >
          <canvas ref={liveCanvas} class="map-live-strokes" />
          <SelectionOutline editor={editor} />
          <RemoteCursors editor={editor} />
        </Surface>
        {editor.writing.value && <LabelInput editor={editor} />}
      </div>
      <MarkCard editor={editor} captions={notes.captions} />
      <PutBack session={session} />
      <Pinning stage={stage} />
      {narrow && editor.choosing.value && <Choices editor={editor} />}
      {narrow ? <InDock>{toolbar}</InDock> : toolbar}
      <div class="map-foot">
        {seat && narrow && tools === "folded" && (
          <Button class="map-unfold" icon={unfolded ? ChevronDown : PenLine} onClick={fold}>
            {unfolded ? <span class="visually-hidden">{t("Hide tools")}</span> : tc("on the map", "Draw")}
          </Button>
        )}
        {narrow && toolsShown && (
          <div class="map-steps">
            <UndoRedo editor={editor} />
          </div>
        )}
        <ViewButtons editor={editor} sheet={sheet} notes={notes} />
      </div>
    </div>
  );
}
