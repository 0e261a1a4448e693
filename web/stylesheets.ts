/** What the build does to every stylesheet. */

import type { Plugin } from "postcss";
import layouts from "./src/ui/layouts.json" with { type: "json" };

const PIXELS = /(?<![\w.-])(-?\d*\.?\d+)px\b/g;
const USUAL_FONT_SIZE = 16;
/** Borders and outlines stay sharp at any font size. */
const HAIRLINE = 2;

/**
 * Lengths are written in pixels, as they are at the browser's usual font size, and grow with a larger one.
 * They become multiples of `--px`, which a drawing with units of its own sets back to `1px`.
 */
export const followFontSize: Plugin = {
  postcssPlugin: "follow-font-size",
  OnceExit(sheet) {
    sheet.walkDecls((declaration) => {
      declaration.value = declaration.value.replace(PIXELS, (whole, size) =>
        Math.abs(size) > HAIRLINE ? `calc(${size} * var(--px))` : whole,
      );
    });
    sheet.walkAtRules(/^(media|container)$/, (rule) => {
      rule.params = rule.params.replace(
        PIXELS,
        (_, size) => `${size / USUAL_FONT_SIZE}${rule.name === "media" ? "em" : "rem"}`,
      );
    });
  },
};

/** `@media (--phone)` stands for that query in layouts.json, which the scripts read too. */
export const namedLayouts: Plugin = {
  postcssPlugin: "named-layouts",
  OnceExit(sheet) {
    sheet.walkAtRules("media", (rule) => {
      rule.params = rule.params.replace(/\(--(\w+)\)/g, (_, name: keyof typeof layouts) => {
        if (!layouts[name]) throw rule.error(`There is no layout named ${name}`);
        return layouts[name];
      });
    });
  },
};
