import { useEffect, useLayoutEffect } from "preact/hooks";
import { t } from "../../language/translate";
import type { Mark } from "../../protocol/types.gen";
import { MarkFeed } from "../../sync/marks";
import { BLANK_SHEET, type Box, type Overlay, type Sheet } from "../model/sheet";
import { useStage } from "../render/stage";
import { Surface } from "./Surface";

interface Props {
  marks: MarkFeed | readonly Mark[];
  sheet?: Sheet;
  overlay?: Overlay;
  /** The ids of the marks to pick out. The others fade. */
  picked?: ReadonlySet<string>;
  /** What to look at, if not the whole sheet. */
  box?: Box;
  label?: string;
}

/** A map to look at and not to draw on. */
export function StillMap({
  marks,
  sheet = BLANK_SHEET,
  overlay,
  picked,
  box = sheet.box,
  label = t("Map"),
}: Props) {
  const stage = useStage(sheet, box);
  const { scene, camera } = stage;

  useLayoutEffect(() => {
    const item = (mark: Mark) => ({
      id: mark.id,
      drawing: mark,
      order: mark.seq,
      faded: picked?.has(mark.id) === false,
    });
    const wanted = (marks instanceof MarkFeed ? [...marks.all.values()] : marks).map(item);
    const ids = new Set(wanted.map(({ id }) => id));
    scene.change(
      [...scene.shapes.keys()].filter((id) => !ids.has(id)),
      wanted.filter(({ id, faded }) => scene.shapes.get(id)?.faded !== faded),
    );
    if (!(marks instanceof MarkFeed)) return;
    return marks.subscribe(({ added, removed }) =>
      scene.change(
        removed.map(({ id }) => id),
        added.map(item),
      ),
    );
  }, [marks, picked]);

  useEffect(() => {
    if (camera.framed.peek() !== box) camera.flyTo(box);
  }, [box.left, box.top, box.right, box.bottom]);

  return (
    <div class="map">
      <div class="map-paper lit">
        <Surface stage={stage} label={label} overlay={overlay} />
      </div>
    </div>
  );
}
