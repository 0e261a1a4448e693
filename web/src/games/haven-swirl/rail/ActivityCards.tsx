import { Check } from "lucide-preact";
import { phrase, t, tc } from "../../../language/translate";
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
    <ul class="haven-cards" aria-label={t("This month")}>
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
                  {tc("activity", "Done")}
                </Chip>
              ) : current ? (
                <Chip tone="ember">{t("Under way")}</Chip>
              ) : prompt ? (
                <button
                  type="button"
                  class="chip"
                  aria-label={t("Start: {activity}", { activity: term("activities", kind) })}
                  onClick={() => {
                    closePanel();
                    plan(session, action);
                  }}
                >
                  {tc("activity", "Start")}
                </button>
              ) : (
                <Chip>{t("To do")}</Chip>
              )}
            </div>
            {current ? (
              <UnderWay session={session} activity={current} />
            ) : (
              <p class="haven-card-about">{done ? summary(session, done) : t(about)}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** By result: without and with the player's own words for the aim. */
type Summaries = Record<Result | "none", [string, string]>;

const WENT: Summaries = {
  none: [phrase("Went {side}."), phrase("Went {side} after “{aim}”.")],
  win: [phrase("Went {side}, and won."), phrase("Went {side} after “{aim}”, and won.")],
  tie: [phrase("Went {side}, and tied."), phrase("Went {side} after “{aim}”, and tied.")],
  lose: [phrase("Went {side}, and lost."), phrase("Went {side} after “{aim}”, and lost.")],
};
const ASKED: Summaries = {
  none: [phrase("Asked {name} for something."), phrase("Asked {name} for “{aim}”.")],
  win: [phrase("Asked {name} for something, and won."), phrase("Asked {name} for “{aim}”, and won.")],
  tie: [phrase("Asked {name} for something, and tied."), phrase("Asked {name} for “{aim}”, and tied.")],
  lose: [phrase("Asked {name} for something, and lost."), phrase("Asked {name} for “{aim}”, and lost.")],
};

function summary(session: Table, { kind, aim = "", partner, opponent, direction, result }: Activity): string {
  if (kind === "practice") return aim ? t("Worked on “{aim}”.", { aim }) : t("The month’s work is done.");
  const told = (summaries: Summaries) => summaries[result ?? "none"][aim ? 1 : 0];
  if (direction) return t(told(WENT), { side: term("sides", direction), aim });
  const name = nameOf(session, partner);
  return opponent ? t(told(ASKED), { name, aim }) : t("Spent time with {name}.", { name });
}

function UnderWay({ session, activity }: { session: Table; activity: Activity }) {
  const { aim, partner, opponent, framer, direction, distance, kind } = activity;
  const result = shown.value?.beating ? undefined : activity.result;
  const other = opponent ?? partner;
  const name = bothNames(session, other);
  const part =
    kind === "scene"
      ? t("{name} is in the scene", { name })
      : other === framer
        ? t("{name} plays the world", { name })
        : t("{name} throws for the world", { name });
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
        {kind === "scene" && <Chip>{opponent ? t("Goal scene") : t("Flavor scene")}</Chip>}
        {kind === "practice" && !result && <Chip>{t("Everyone throws")}</Chip>}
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
