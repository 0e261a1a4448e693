import { signal } from "@preact/signals";
import { type ComponentType, h } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../language/translate";
import { Button } from "./Button";

/** A component whose code is fetched when it is first shown. If that fails, an `optional` one is left out. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { optional = false } = {},
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  return (props) => {
    useLayoutEffect(() => {
      load()
        .catch(() => "failed" as const)
        .then((result) => {
          loaded.value = result;
        });
    }, []);
    if (loaded.value === "failed") return optional ? null : <LoadFailed />;
    return loaded.value && h(loaded.value, props);
  };
}

/** Browsers remember a failed import, and an upgraded server no longer has the old files: only a reload helps. */
function LoadFailed() {
  return (
    <div class="row load-failed" role="alert">
      <p>{t("Part of the page could not be fetched. Your moves and drafts are kept.")}</p>
      <Button onClick={() => location.reload()}>{t("Reload")}</Button>
    </div>
  );
}
