import PlainMap from "../../map/ui/PlainMap";
import PlainStill from "../../map/ui/PlainStill";
import type { Session } from "../../sync/session";
import type { GameScreens, ScreenProps } from "../screens";
import "./generic.css";

function isEmpty(value: unknown): boolean {
  return value === null || value === "" || (typeof value === "object" && Object.values(value).every(isEmpty));
}

/** Any JSON as nested lists, with names in place of seat ids. */
function Readable({ session, value }: { session: Session; value: unknown }) {
  if (typeof value === "boolean") return <>{value ? "Yes" : "No"}</>;
  if (typeof value !== "object" || value === null) {
    return <bdi>{session.seat(String(value))?.name ?? String(value ?? "")}</bdi>;
  }
  if (Array.isArray(value)) {
    return (
      <ul class="readable-list">
        {Object.entries(value).map(([place, item]) => (
          <li key={place}>
            <Readable session={session} value={item} />
          </li>
        ))}
      </ul>
    );
  }
  const filled = Object.entries(value).filter(([, item]) => !isEmpty(item));
  return (
    <dl class="readable">
      {filled.map(([key, item]) => (
        <div key={key} class={typeof item === "object" ? "" : "readable-pair"}>
          <dt>{session.seat(key)?.name ?? key.replaceAll("_", " ")}</dt>
          <dd>
            <Readable session={session} value={item} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Board({ session }: ScreenProps) {
  return (
    <div class="plain-board">
      <PlainMap session={session} />
    </div>
  );
}

function Rail({ session }: ScreenProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be in reach of the keyboard
    <div class="card readable-card" tabIndex={0}>
      <Readable session={session} value={session.view.value} />
    </div>
  );
}

export default {
  Board,
  Still: PlainStill,
  Rail,
  railTitle: "Game",
} satisfies GameScreens;
