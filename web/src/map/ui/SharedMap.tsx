import { ChevronDown, PenLine } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Session } from "../../sync/session";
import { Button } from "../../ui/Button";
import { InDock } from "../../ui/Dock";
import { phone } from "../../ui/media";
import { Editor } from "../input/editor";
import { Keys } from "../input/keys";
import { BLANK_SHEET, type Box, type Overlay, type Sheet } from "../model/sheet";
import { useStage } from "../render/stage";
import { Choices } from "./Choices";
import { LabelInput } from "./LabelInput";
import { MarkCard } from "./MarkCard";
import { RemoteCursors, SelectionOutline } from "./Overlays";
import { PutBack } from "./PutBack";
import { Surface } from "./Surface";
import { Toolbar, UndoRedo } from "./Toolbar";
import { ViewButtons } from "./ViewButtons";
import "./tools.css";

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
}

const TOOLBAR_PIXELS = 64;

/** The map that everyone at the table draws on. */
export function SharedMap({ session, sheet = BLANK_SHEET, overlay, tools = "folded", invite }: Props) {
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
    if (invite?.box) {
      if (invite.asked || camera.frames(sheet.box) || camera.frames(last?.box)) camera.flyTo(invite.box);
    } else if (camera.frames(last?.box)) camera.flyTo(sheet.box);
  }, [editor, invite?.key]);

  const fold = () => {
    setUnfolded(!unfolded);
    if (!unfolded) editor.chooseTool("pen");
  };
  const toolbar = toolsShown && <Toolbar editor={editor} />;
  return (
    <div ref={root} class="map" aria-busy={!session.loaded.value}>
      <div class="map-paper lit">
        <Surface
          stage={stage}
          label="Map"
          overlay={overlay}
          handler={editor}
          tool={editor.tool.value}
          onKey={(event) => keys.press(event)}
        >
          <canvas ref={liveCanvas} class="map-live-strokes" />
          <SelectionOutline editor={editor} />
          <RemoteCursors editor={editor} />
        </Surface>
        {editor.writing.value && <LabelInput editor={editor} />}
      </div>
      {narrow && toolsShown && (
        <div class="map-steps">
          <UndoRedo editor={editor} />
        </div>
      )}
      <MarkCard editor={editor} />
      <PutBack session={session} />
      {narrow && editor.choosing.value && <Choices editor={editor} />}
      {narrow ? <InDock>{toolbar}</InDock> : toolbar}
      {seat && narrow && tools === "folded" && (
        <Button class="map-unfold" icon={unfolded ? ChevronDown : PenLine} onClick={fold}>
          {unfolded ? "Hide tools" : "Draw"}
        </Button>
      )}
      <ViewButtons editor={editor} sheet={sheet} />
    </div>
  );
}
