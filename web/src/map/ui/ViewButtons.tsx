import { useComputed } from "@preact/signals";
import { List, Minus, Plus, ZoomIn, ZoomOut } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../language/translate";
import { Button, IconButton } from "../../ui/Button";
import { phone } from "../../ui/media";
import type { Editor } from "../input/editor";
import type { Notes } from "../model/notes";
import type { Sheet } from "../model/sheet";
import { MapList } from "./MapList";
import { ZOOM_STEP } from "./Surface";

export function ViewButtons({ editor, sheet, notes }: { editor: Editor; sheet: Sheet; notes: Notes }) {
  const { stage } = editor;
  const { camera } = stage;
  const [listing, setListing] = useState(false);
  const whole = useComputed(() => camera.frames(stage.sheet.box)).value;
  const views = whole ? (sheet.views ?? []) : [{ name: t("Whole map"), box: sheet.box, icon: ZoomOut }];
  return (
    <div class="map-views">
      <IconButton icon={List} label={t("The map as a list")} onClick={() => setListing(true)} />
      {!phone.value && (
        <IconButton icon={Minus} label={t("Zoom out")} onClick={() => camera.zoom(1 / ZOOM_STEP)} />
      )}
      {!phone.value && <IconButton icon={Plus} label={t("Zoom in")} onClick={() => camera.zoom(ZOOM_STEP)} />}
      {/* Keyed by position, so that the button keeps the focus as it turns into the way back. */}
      {views.map((view, at) => (
        <Button key={at} variant="quiet" icon={view.icon ?? ZoomIn} onClick={() => camera.flyTo(view.box)}>
          <span>{view.name}</span>
        </Button>
      ))}
      {listing && <MapList editor={editor} notes={notes} onClose={() => setListing(false)} />}
    </div>
  );
}
