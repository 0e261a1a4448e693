import { useBackCloses } from "../../ui/back";
import type { Editor } from "../input/editor";
import { colourOf, drawingToolFor, SIZES, setColour, setToolSettings, toolSettings } from "../input/tools";
import { DARK, INKS, inkOf, PAINTS, STAMP_LINE, STAMPS } from "../model/art";

const SIZE_NAMES = ["Small", "Medium", "Large", "Huge"];
const COLOUR_NAMES: Record<string, string> = {
  ink: "Black ink",
  clay: "Clay red",
  leaf: "Leaf green",
  water: "Water blue",
  straw: "Straw yellow",
  berry: "Berry purple",
  bark: "Bark brown",
  chalk: "Chalk white",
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
  const name = COLOUR_NAMES[ink];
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
        <fieldset class="map-swatches" aria-label="Colour">
          {[...INKS.keys()].map((ink) => (
            <Swatch key={ink} ink={ink} editor={editor} />
          ))}
        </fieldset>
      )}
      <fieldset class="map-sizes" aria-label="Size">
        {SIZES[drawingTool].map((size, at) => (
          <button
            key={size}
            type="button"
            aria-pressed={size === sizes[drawingTool]}
            onClick={() => setToolSettings({ sizes: { ...sizes, [drawingTool]: size } })}
          >
            <span style={{ width: `${4 + at * 4}px` }} />
            {SIZE_NAMES[at]}
          </button>
        ))}
      </fieldset>
      {drawingTool === "pen" && (
        <label>
          <input type="checkbox" checked={fill} onChange={() => setToolSettings({ fill: !fill })} />
          Fill closed shapes drawn in colour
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
    <fieldset class="map-stamps" aria-label="Stamps">
      {[...STAMPS].map(([name, parts]) => (
        <button
          key={name}
          type="button"
          title={name}
          aria-label={name}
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
