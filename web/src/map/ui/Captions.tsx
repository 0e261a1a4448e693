import type { Editor } from "../input/editor";
import { centre, clamp, overlap } from "../model/geometry";
import { directionOf, linesOf } from "../model/labels";
import { marksOf } from "../model/moments";
import { type Caption, isWrittenBy, pictureIn, placeCaption } from "../model/notes";
import type { Box } from "../model/sheet";

/** A letter's height in map units, and its least and greatest on screen. */
const LETTERS = { units: 130, least: 13, most: 24 };

interface Props {
  editor: Editor;
  captions: readonly Caption[];
  pixel: number;
}

/** Each caption by its drawing. Where they crowd, the newest are shown, and zooming in makes room for the rest. */
export function Captions({ editor: { session, stage }, captions, pixel }: Props) {
  const size = clamp(LETTERS.units, LETTERS.least * pixel, LETTERS.most * pixel);
  const taken: Box[] = [];
  const isFree = (box: Box) =>
    !taken.some((other) => overlap(box, other)) &&
    !stage.scene.within(box).some(({ drawing }) => drawing.kind === "label");
  return [...captions].reverse().map((caption) => {
    const marks = marksOf(session.marks, caption.moment).filter(({ seat }) => seat === caption.seat);
    const picture = marks.some((mark) => isWrittenBy(caption, mark)) ? undefined : pictureIn(marks);
    const box = picture && placeCaption(caption.text, size, picture, isFree);
    if (!box) return null;
    taken.push(box);
    const { x, y } = centre(box);
    const lines = linesOf(caption.text);
    return (
      <text key={caption.entry} class="map-caption" font-size={size} direction={directionOf(caption.text)}>
        {lines.map((line, row) => (
          <tspan key={row} x={x} y={y + size * (row - (lines.length - 1) / 2 + 0.25)}>
            {row < lines.length - 1 ? `${line} ` : line}
          </tspan>
        ))}
      </text>
    );
  });
}
