/** How the rest of the page asks the shared map for a place, or to show one. */

import { signal } from "@preact/signals";
import type { Point } from "./geometry";

/** How many shared maps are showing. */
export const mapOnScreen = signal(0);
/** While it is set, a tap on the map chooses where the named thing goes, in whole map units. */
export const placeWanted = signal<{ name: string; chosen(point: Point): void } | null>(null);
/** The map flies there, and empties this. */
export const pointShown = signal<Point | null>(null);
