import { useSignalEffect } from "@preact/signals";
import { X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../language/translate";
import { Button, IconButton } from "../../../ui/Button";
import { useBackCloses } from "../../../ui/back";
import type { ToolHandler } from "../../input/pointers";
import { around, type Point } from "../../model/geometry";
import { mapOnScreen, placeWanted, pointShown } from "../../model/pinning";
import type { Stage } from "../../render/stage";

/** How far around a place the map is shown, in map units. */
const SURROUNDINGS = 1600;

function cancel() {
  placeWanted.value = null;
}

function choose({ x, y }: Point) {
  placeWanted.value?.chosen({ x: Math.round(x), y: Math.round(y) });
  cancel();
}

/** Stands in for the tools while a place is wanted: a drag moves the view, and a tap chooses. */
export const PINNING: ToolHandler = {
  dismiss: () => false,
  wants: () => true,
  begin: () => null,
  tap: choose,
};

export function Pinning({ stage: { camera } }: { stage: Stage }) {
  const wanted = placeWanted.value;
  const notice = useRef<HTMLDivElement>(null);
  useBackCloses(cancel, !!wanted);
  useEffect(() => {
    mapOnScreen.value++;
    return () => {
      mapOnScreen.value--;
      cancel();
    };
  }, []);
  useEffect(() => notice.current?.querySelector("button")?.focus(), [wanted]);
  useSignalEffect(() => {
    if (!pointShown.value) return;
    camera.flyTo(around(pointShown.value, SURROUNDINGS, SURROUNDINGS));
    pointShown.value = null;
  });
  if (!wanted) return null;
  return (
    <div
      class="map-notice card"
      role="status"
      ref={notice}
      onKeyDown={({ key }) => key === "Escape" && cancel()}
    >
      <p>{t("Tap the map where “{name}” is.", { name: wanted.name })}</p>
      <Button variant="soft" onClick={() => choose(camera.view.peek())}>
        {t("In the middle")}
      </Button>
      <IconButton icon={X} label={t("Do not pin it")} onClick={cancel} />
    </div>
  );
}
