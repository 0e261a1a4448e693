/// <reference types="vitest/config" />
import { defineConfig } from "vite";
import { licences } from "./licences.ts";
import { followFontSize, namedLayouts } from "./stylesheets.ts";

/**
 * Left alone, a table's first load is forty files, whose headers, lists of imports and poor compression add a
 * seventh to it. Each group takes what it imports too, unless an earlier one has. "common" must hold all that
 * the home page shares with a table, or the home page fetches "table" too.
 */
const CHUNKS = [
  {
    name: "common",
    test: /lucide-preact|src.(ui|storage|sync|prompts.Fields|table.seats.returning)\b(?!.*QrCode)/,
  },
  { name: "table", test: /src.table.TablePage/ },
  { name: "map", test: /src.map.ui.(SharedMap|StillMap)/ },
];

export default defineConfig({
  base: "./",
  plugins: [licences()],
  css: { postcss: { plugins: [followFontSize, namedLayouts] } },
  // Only a test that hangs should reach this, however loaded the machine is.
  test: { testTimeout: 60_000 },
  build: {
    // The oldest that have `:has()` and `color-mix()`, as docs/players/browsers.md says.
    target: ["chrome111", "firefox121", "safari16.4"],
    outDir: "../src/hearthside/page",
    emptyOutDir: true,
    // Inlined files would need `data:` in the Content-Security-Policy, and every font subset would load at once.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
});
