import { Check } from "lucide-preact";
import { closePanel } from "../../../table/panels";
import { Avatar } from "../../../ui/Avatar";
import { Chip } from "../../../ui/Chip";
import { ACTIVITIES } from "../activities";
import { DIRECTION_ICONS } from "../icons";
import { plan, planned } from "../screenState";
import { term } from "../terms";
import { shown } from "../throws/showing";
import { bothNames, nameOf, type Result, type Table } from "../view";
import type { Activity } from "../view.gen";

export function ActivityCards({ session }: { session: Table }) {
  const view = session.view.value;
  return (
    <ul class="haven-cards" aria-label="This month">
      {ACTIVITIES.map(({ kind, action, icon: Icon, about }) => {
        const done = view.done.find((activity) => activity.kind === kind);
        const current = view.activity?.kind === kind ? view.activity : undefined;
        const prompt = session.prompt(action);
        return (
          <li
            key={kind}
            class={`haven-card ${done ? "done" : current || planned(session) === action ? "current" : prompt ? "offered" : ""}`}
          >
            <div class="haven-card-head">
              <Icon size={20} />
              <h3>{term("activities", kind)}</h3>
              {done ? (
                <Chip tone="win" icon={Check}>
                  Done
                </Chip>
              ) : current ? (
                <Chip tone="ember">Under way</Chip>
              ) : prompt ? (
                <button
                  type="button"
                  class="chip"
                  aria-label={`Start: ${term("activities", kind)}`}
                  onClick={() => {
                    closePanel();
                    plan(session, action);
                  }}
                >
                  Start
                </button>
              ) : (
                <Chip>To do</Chip>
              )}
            </div>
            {current ? (
              <UnderWay session={session} activity={current} />
            ) : (
              <p class="haven-card-about">{done ? summary(session, done) : about}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}

const THROWN: Record<Result, string> = { win: "won", tie: "tied", lose: "lost" };

function summary(session: Table, { kind, aim, partner, opponent, direction, result }: Activity): string {
  const quoted = aim ? `“${aim}”` : "";
  if (kind === "practice") return quoted ? `Worked on ${quoted}.` : "The month’s work is done.";
  const ending = result ? `, and ${THROWN[result]}.` : ".";
  if (direction)
    return `Went ${term("directions", direction).toLowerCase()}${quoted && ` after ${quoted}`}${ending}`;
  const other = nameOf(session, partner);
  return opponent ? `Asked ${other} for ${quoted || "something"}${ending}` : `Spent time with ${other}.`;
}

function UnderWay({ session, activity }: { session: Table; activity: Activity }) {
  const { aim, partner, opponent, framer, direction, distance, kind } = activity;
  const result = shown.value?.beating ? undefined : activity.result;
  const other = opponent ?? partner;
  const name = bothNames(session, other);
  const part =
    kind === "scene"
      ? `${name} is in the scene`
      : other === framer
        ? `${name} plays the world`
        : `${name} throws for the world`;
  return (
    <>
      {aim && (
        <q class="haven-aim" dir="auto">
          {aim}
        </q>
      )}
      <p class="row">
        {direction && <Chip icon={DIRECTION_ICONS[direction]}>{term("directions", direction)}</Chip>}
        {distance && <Chip>{term("distances", distance)}</Chip>}
        {kind === "scene" && <Chip>{opponent ? "Goal scene" : "Flavor scene"}</Chip>}
        {kind === "practice" && !result && <Chip>Everyone throws</Chip>}
        {result && <Chip tone={result}>{term("results", result)}</Chip>}
      </p>
      {other && (
        <p class="haven-card-other">
          <Avatar seat={session.seat(other)} />
          <span>{part}</span>
        </p>
      )}
    </>
  );
}
