import type { Editor } from "../input/editor";
import { centre, grown, holds, overlap } from "../model/geometry";
import { directionOf, linesOf } from "../model/labels";
import { marksOf } from "../model/moments";
import { type Caption, isWrittenBy, pictureIn, placeCaption } from "../model/notes";
import type { Box } from "../model/sheet";

/** A letter's height in map units, like a small label's, until it is this tall on screen. */
const LETTERS = { units: 140, pixels: 22 };
/** Letters of fewer pixels cannot be read on top of a drawing, and only spoil it. */
const LEGIBLE_ON_INK = 14;

interface Props {
  editor: Editor;
  captions: readonly Caption[];
  pixel: number;
}

/** Each caption by its drawing. Where they crowd, the newest are shown, and zooming in makes room for the rest. */
export function Captions({ editor: { session, stage }, captions, pixel }: Props) {
  const size = Math.min(LETTERS.units, LETTERS.pixels * pixel);
  const taken = [...(stage.sheet.keepClear ?? [])];
  const under = (box: Box) => stage.scene.within(grown(box, -size / 4));
  const words = (box: Box) =>
    taken.some((other) => overlap(box, other)) || under(box).some(({ drawing }) => drawing.kind === "label");
  return [...captions].reverse().map((caption, age) => {
    const marks = marksOf(session.marks, caption.moment).filter(({ seat }) => seat === caption.seat);
    const picture = marks.some((mark) => isWrittenBy(caption, mark)) ? undefined : pictureIn(marks);
    if (!picture) return null;
    // Walls round the picture, and its own parts, are not in the way.
    const pictures = (box: Box) =>
      under(box).some((other) => !holds(other.box, picture) && !holds(picture, other.box));
    const mayCover = age === 0 || size / pixel >= LEGIBLE_ON_INK;
    const placed = placeCaption(caption.text, size, picture, { words, pictures }, mayCover);
    if (!placed) return null;
    taken.push(placed.box);
    const { x, y } = centre(placed.box);
    const lines = linesOf(placed.text);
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
