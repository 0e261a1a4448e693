/** Beginning a Scene, an Explore or a Practice. */

import { t } from "../../../language/translate";
import { useSeatChoice } from "../../../table/seats/choosing";
import { Button } from "../../../ui/Button";
import { listed } from "../../../ui/text/words";
import { ACTIVITIES } from "../activities";
import { indexOf } from "../board/geometry";
import { plan, plannedSpot } from "../screenState";
import { term } from "../terms";
import { bothNames, nameOf, ownersOf, type Table } from "../view";
import { type Asked, Back, Choice, chosen, Line, offered, Send, Someone } from "./parts";

/** A tap on a seat or a spot begins that activity too. */
export function WhatNext({ session }: { session: Table }) {
  const scene = session.prompt("begin_scene");
  useSeatChoice(
    scene && {
      seats: offered(scene, "with"),
      purpose: t("Begin a scene"),
      choose(seat) {
        session.stepDraft(scene, "with").value = seat;
        plan(session, scene.action);
      },
    },
  );
  return (
    <div class="haven-options">
      {ACTIVITIES.filter(({ action }) => session.prompt(action)).map(({ kind, action, icon }, number) => (
        <Button
          key={kind}
          variant={number ? "plain" : "primary"}
          icon={icon}
          onClick={() => plan(session, action)}
        >
          {term("activities", kind)}
        </Button>
      ))}
    </div>
  );
}

export function BeginScene(asked: Asked) {
  const partner = chosen(asked, "with");
  return (
    <>
      <div class="haven-picked">
        <Back {...asked} />
        <Someone {...asked} name="with" label={t("Who is the scene with?")} />
      </div>
      <Line {...asked} name="want" sparks />
      <div class="haven-options pair">
        <Send {...asked} choices={{ with: partner, kind: "flavor" }}>
          {t("Flavor scene")} <small>{t("Just time together")}</small>
        </Send>
        <Send {...asked} choices={{ with: partner, kind: "goal" }}>
          {t("Goal scene")} <small>{t("A throw settles it")}</small>
        </Send>
      </div>
    </>
  );
}

export function Explore(asked: Asked) {
  const { session } = asked;
  const view = session.view.value;
  const owners = ownersOf(view, session.seats.value, view.spots[indexOf(plannedSpot(session))]);
  const own = owners.some((seat) => seat.id === session.you.value);
  const choices = Object.fromEntries(
    ["direction", "distance", ...(own ? ["opponent"] : [])].map((name) => [name, chosen(asked, name)]),
  );
  const whose = () => {
    if (!owners.length) return t("Tap a spot on the map.");
    if (owners.length === 1)
      return t("{name} sets the scene there.", { name: bothNames(session, owners[0]?.id) });
    return t("{names} take turns to set the scene there.", {
      names: listed(owners.map(({ id }) => nameOf(session, id))),
    });
  };
  return (
    <>
      <div class="haven-picked">
        <Back {...asked} />
        <Choice {...asked} name="direction" label={t("Which way?")} />
        <Choice {...asked} name="distance" label={t("How far?")} />
      </div>
      {own && offered(asked.prompt, "opponent").length > 1 ? (
        <div class="haven-picked">
          <span class="caption">{t("Your land. Who throws for the world?")}</span>
          <Someone {...asked} name="opponent" label={t("Who throws for the world?")} />
        </div>
      ) : (
        <p class="haven-aside caption" aria-live="polite">
          {own && owners.length === 1 ? t("Your own land, so you set the scene.") : whose()}
        </p>
      )}
      <Line {...asked} name="looking_for" label={t("What you look for")} sparks />
      <Send {...asked} choices={choices}>
        {t("Set out")}
      </Send>
    </>
  );
}

export function Practice(asked: Asked) {
  const { session, prompt } = asked;
  const writing = ["goal", "how"].some((name) => session.stepDraft(prompt, name).value);
  return (
    <>
      <div class="haven-picked">
        <Back {...asked} />
        <p class="caption">{t("Say what you are working towards. Then everyone throws.")}</p>
      </div>
      <Line {...asked} name="goal" label={t("Your goal")} sparks />
      {writing && <Line {...asked} name="how" />}
      <Send {...asked}>{t("Get to work")}</Send>
    </>
  );
}
