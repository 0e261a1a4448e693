import { phrase, t } from "../../../language/translate";
import { useBackCloses } from "../../../ui/back";
import type { Editor } from "../../input/editor";
import { colourOf, drawingToolFor, SIZES, setColour, setToolSettings, toolSettings } from "../../input/tools";
import { DARK, INKS, inkOf, PAINTS, STAMP_LINE, STAMPS } from "../../model/art";
import { stampName } from "../../model/stampNames";

const SIZE_NAMES = [phrase("Small"), phrase("Medium"), phrase("Large"), phrase("Huge")];
const COLOUR_NAMES: Record<string, string> = {
  ink: phrase("Black ink"),
  clay: phrase("Clay red"),
  leaf: phrase("Leaf green"),
  water: phrase("Water blue"),
  straw: phrase("Straw yellow"),
  berry: phrase("Berry purple"),
  bark: phrase("Bark brown"),
  chalk: phrase("Chalk white"),
};

export function swatchColour(ink: string): string {
  return ink === "ink" ? DARK : inkOf(ink).tint;
}

/** Picking a colour with a tool that has none chooses the pen. */
export function Swatch({ ink, editor }: { ink: string; editor: Editor }) {
  const tool = editor.tool.value;
  const pick = () => {
    setColour(tool, ink);
    if (tool !== "pen" && tool !== "wash" && tool !== "label") editor.chooseTool("pen");
  };
  const name = t(COLOUR_NAMES[ink] ?? ink);
  return (
    <button
      type="button"
      class="map-swatch"
      aria-label={name}
      title={name}
      aria-pressed={colourOf(tool) === ink}
      onClick={pick}
    >
      <span class="map-dab" style={{ background: swatchColour(ink) }} />
    </button>
  );
}

/** The colours or stamps, and the sizes, of the chosen tool. */
export function Choices({ editor }: { editor: Editor }) {
  const drawingTool = drawingToolFor(editor.tool.value);
  const { sizes, fill } = toolSettings.value;
  useBackCloses(() => editor.dismiss());
  return (
    <div class="map-choices card">
      {drawingTool === "stamp" ? (
        <div class="map-stamp-sheet lit">
          <Stamps editor={editor} />
        </div>
      ) : (
        <fieldset class="map-swatches" aria-label={t("Colour")}>
          {[...INKS.keys()].map((ink) => (
            <Swatch key={ink} ink={ink} editor={editor} />
          ))}
        </fieldset>
      )}
      <fieldset class="map-sizes" aria-label={t("Size")}>
        {SIZES[drawingTool].map((size, at) => (
          <button
            key={size}
            type="button"
            aria-pressed={size === sizes[drawingTool]}
            onClick={() => setToolSettings({ sizes: { ...sizes, [drawingTool]: size } })}
          >
            <span style={{ width: `${4 + at * 4}px` }} />
            {t(SIZE_NAMES[at] as string)}
          </button>
        ))}
      </fieldset>
      {drawingTool === "pen" && (
        <label>
          <input type="checkbox" checked={fill} onChange={() => setToolSettings({ fill: !fill })} />
          {t("Fill closed shapes drawn in colour")}
        </label>
      )}
    </div>
  );
}

function Stamps({ editor }: { editor: Editor }) {
  const pick = (stamp: string, { detail }: MouseEvent) => {
    setToolSettings({ stamp });
    editor.choosing.value = false;
    // The pressed button is about to go, and a keyboard's next stop is the paper.
    if (detail === 0) editor.stage.host.parentElement?.focus();
  };
  return (
    <fieldset class="map-stamps" aria-label={t("Stamps")}>
      {[...STAMPS].map(([name, parts]) => (
        <button
          key={name}
          type="button"
          title={stampName(name)}
          aria-label={stampName(name)}
          aria-pressed={name === toolSettings.value.stamp}
          onClick={(event) => pick(name, event)}
        >
          <svg viewBox="0 0 100 100" stroke={DARK} stroke-width={STAMP_LINE} aria-hidden="true">
            {parts.map(({ path, paint }) => (
              <path key={path} d={path} fill={PAINTS.get(paint) ?? "none"} />
            ))}
          </svg>
        </button>
      ))}
    </fieldset>
  );
}
