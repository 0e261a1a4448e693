import { useMemo } from "preact/hooks";
import { BLANK_SHEET, type Sheet } from "../../map/model/sheet";
import type { Board } from "../../protocol/types.gen";

/** As a picture, a game's SVG can run no script and load nothing. */
function sheetOf({ box, svg }: Board): Sheet {
  const [left, top, width, height] = box;
  const spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
  const whole = `<svg ${spaces} viewBox="${box.join(" ")}" width="${width}" height="${height}">${svg}</svg>`;
  const picture = new Image();
  picture.src = `data:image/svg+xml,${encodeURIComponent(whole)}`;
  return {
    key: whole,
    box: { left, top, right: left + width, bottom: top + height },
    // The map is painted again once this settles. A board that is no SVG leaves blank paper.
    paintWashes: () => picture.decode().catch(() => {}),
    paintLines(context) {
      if (picture.naturalWidth) context.drawImage(picture, left, top, width, height);
    },
  };
}

/** The paper, with `Game.board()` on it if the game has one. */
export function useBoard(board: Board | null | undefined): Sheet {
  return useMemo(() => (board ? sheetOf(board) : BLANK_SHEET), [board]);
}
