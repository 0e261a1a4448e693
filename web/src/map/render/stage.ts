import { useMemo } from "preact/hooks";
import { union } from "../model/geometry";
import { Scene } from "../model/scene";
import type { Box, Sheet } from "../model/sheet";
import { Camera } from "./camera";
import { Painter } from "./painter";

/** What every map has, whether or not it can be drawn on. */
export class Stage {
  readonly scene = new Scene();
  readonly camera = new Camera(() => union(this.sheet.box, this.scene.extent ?? this.sheet.box));
  /** The element that holds the painter's bitmaps. */
  readonly host = document.createElement("div");
  readonly painter: Painter;

  constructor(
    public sheet: Sheet,
    first: Box,
  ) {
    this.camera.framed.value = first;
    this.painter = new Painter(this.host, this.camera, this.scene, sheet);
  }
}

export function useStage(sheet: Sheet, first = sheet.box): Stage {
  const stage = useMemo(() => new Stage(sheet, first), []);
  stage.sheet = sheet;
  return stage;
}
