import { defineConfig } from "vite";
import { licences } from "./licences.ts";
import { followFontSize, namedLayouts } from "./stylesheets.ts";

export default defineConfig({
  base: "./",
  plugins: [licences()],
  css: { postcss: { plugins: [followFontSize, namedLayouts] } },
  build: {
    // The oldest that have `:has()` and `color-mix()`, as docs/players/browsers.md says.
    target: ["chrome111", "firefox121", "safari16.4"],
    outDir: "../src/hearthside/page",
    emptyOutDir: true,
    // Inlined files would need `data:` in the Content-Security-Policy, and every font subset would load at once.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
