/** The tools, and how this browser last had them set. */

import { signal } from "@preact/signals";
import type { Drawing } from "../../protocol/types.gen";
import { recall, remember } from "../../storage/stored";
import { DEFAULT_SIZES, type DrawingTool } from "../model/art";

export type Tool = "point" | DrawingTool | "eraser";

export const SHORTCUTS: Record<Tool, string> = {
  point: "v",
  pen: "p",
  wash: "b",
  stamp: "s",
  label: "t",
  eraser: "e",
};

export const SIZES: Record<DrawingTool, number[]> = {
  pen: [7, DEFAULT_SIZES.pen, 36, 70],
  wash: [90, DEFAULT_SIZES.wash, 420, 800],
  stamp: [280, DEFAULT_SIZES.stamp, 800, 1200],
  label: [120, DEFAULT_SIZES.label, 300, 460],
};

interface ToolSettings {
  colour: string;
  /** A wash keeps a colour of its own, as the pen's black would be of little use to it. */
  washColour: string;
  sizes: Record<DrawingTool, number>;
  fill: boolean;
  stamp: string;
}

const DEFAULTS: ToolSettings = {
  colour: "ink",
  washColour: "leaf",
  sizes: DEFAULT_SIZES,
  fill: true,
  stamp: "tree",
};

export const toolSettings = signal<ToolSettings>({ ...DEFAULTS, ...recall<Partial<ToolSettings>>("pens") });

export function setToolSettings(change: Partial<ToolSettings>): void {
  toolSettings.value = { ...toolSettings.peek(), ...change };
  remember("pens", toolSettings.value);
}

/** Whose choices are offered with a tool: its own, or the pen's if it has none. */
export function drawingToolFor(tool: Tool): DrawingTool {
  return tool === "point" || tool === "eraser" ? "pen" : tool;
}

export function colourOf(tool: Tool): string {
  return tool === "wash" ? toolSettings.value.washColour : toolSettings.value.colour;
}

export function setColour(tool: Tool, colour: string): void {
  setToolSettings(tool === "wash" ? { washColour: colour } : { colour });
}

/** Defaults are left out, as these travel with every mark. */
export function styleOf(tool: DrawingTool): Pick<Drawing, "colour" | "width" | "brush"> {
  const colour = colourOf(tool);
  const width = toolSettings.value.sizes[tool];
  return {
    ...(colour !== "ink" && tool !== "stamp" && { colour }),
    ...(width !== DEFAULT_SIZES[tool] && { width }),
    ...(tool === "wash" && { brush: tool }),
  };
}
