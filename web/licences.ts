import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import lock from "./package-lock.json" with { type: "json" };

function noticeOf(folder: string): string {
  const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
  if (!files.length) throw new Error(`${folder} has no licence file to ship`);
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const texts = files.map((file) => readFileSync(`${folder}/${file}`, "utf8").trim());
  return [`==== ${name} ${version} ====`, ...texts].join("\n\n");
}

/** Writes `licences.txt`. Vite's own `build.license` leaves out fonts, which come in through CSS. */
export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const shipped = Object.entries(lock.packages)
        .filter(
          ([folder, about]) => folder && !("dev" in about || "devOptional" in about) && existsSync(folder),
        )
        .map(([folder]) => noticeOf(folder));
      const head = "Hearthside's page includes these fonts, icons and libraries.";
      this.emitFile({
        type: "asset",
        fileName: "licences.txt",
        source: `${[head, ...shipped].join("\n\n\n")}\n`,
      });
    },
  };
}
