import {
  Eraser,
  type LucideIcon,
  MousePointer2,
  Paintbrush,
  PenLine,
  Redo2,
  SlidersHorizontal,
  Stamp,
  Type,
  Undo2,
} from "lucide-preact";
import { phrase, t, tc } from "../../../language/translate";
import { IconButton } from "../../../ui/Button";
import { phone } from "../../../ui/media";
import type { Editor } from "../../input/editor";
import { colourOf, drawingToolFor, SHORTCUTS, type Tool } from "../../input/tools";
import { INKS } from "../../model/art";
import { Choices, Swatch, swatchColour } from "./Choices";

const TOOLS: [Tool, string, LucideIcon][] = [
  ["point", phrase("Point and move"), MousePointer2],
  ["pen", phrase("Pen"), PenLine],
  ["wash", phrase("Wash brush"), Paintbrush],
  ["stamp", phrase("Stamp"), Stamp],
  ["label", phrase("Label"), Type],
  ["eraser", phrase("Eraser"), Eraser],
];
const TOOLBAR_INKS = [...INKS.keys()].slice(0, 5);

export function Toolbar({ editor }: { editor: Editor }) {
  const chosen = editor.tool.value;
  const choosing = editor.choosing.value;
  const drawingTool = drawingToolFor(chosen);

  const press = (tool: Tool) => {
    editor.chooseTool(tool);
    // A second press shows a tool's choices. A stamp needs one at once.
    editor.choosing.value = tool === chosen ? tool === drawingTool && !choosing : tool === "stamp";
  };
  const choose = () => {
    editor.chooseTool(drawingTool);
    editor.choosing.value = !choosing;
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would be read out as part of a form.
    <div
      class={phone.value ? "map-toolbar docked" : "map-toolbar"}
      role="group"
      aria-label={t("Drawing tools")}
      onKeyDown={(event) => {
        if (event.key === "Escape") editor.choosing.value = false;
      }}
    >
      {TOOLS.map(([tool, label, icon]) => (
        <IconButton
          key={tool}
          class="map-tool"
          icon={icon}
          label={t(label)}
          title={`${t(label)} (${SHORTCUTS[tool].toUpperCase()})`}
          aria-keyshortcuts={SHORTCUTS[tool]}
          aria-pressed={tool === chosen}
          onClick={() => press(tool)}
        />
      ))}
      {!phone.value && (
        <div class="map-inks">
          {TOOLBAR_INKS.map((ink) => (
            <Swatch key={ink} ink={ink} editor={editor} />
          ))}
        </div>
      )}
      <button
        type="button"
        class="map-choose"
        aria-label={t("Colours and sizes")}
        title={t("Colours and sizes")}
        aria-expanded={choosing}
        onClick={choose}
      >
        {phone.value ? (
          <span class="map-dab" style={{ background: swatchColour(colourOf(drawingTool)) }} />
        ) : (
          <SlidersHorizontal size={18} />
        )}
      </button>
      {choosing && !phone.value && <Choices editor={editor} />}
      {!phone.value && <UndoRedo editor={editor} />}
    </div>
  );
}

/** On a phone these lie on the map: with them, the toolbar's buttons would be narrower than a finger. */
export function UndoRedo({ editor }: { editor: Editor }) {
  const stacks = editor.history.stacks.value;
  const does = (way: "undo" | "redo") => ({
    "aria-disabled": !stacks[way].length,
    onClick: () => editor.step(way),
  });
  return (
    <>
      <IconButton icon={Undo2} label={tc("drawing", "Undo")} {...does("undo")} />
      <IconButton icon={Redo2} label={tc("drawing", "Redo")} {...does("redo")} />
    </>
  );
}
