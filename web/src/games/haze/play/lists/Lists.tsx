import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t, tc, tn } from "../../../../language/translate";
import { Avatar } from "../../../../ui/Avatar";
import { rich } from "../../../../ui/text/rich";
import { FactWords } from "../../cast";
import { bondsOf, endsOf, type Props, worded } from "../../props";
import { Coins } from "../../Tokens";
import type { BondView, FactView, View } from "../../view.gen";
import { aimOf, inSights, pairOf, picked, searching, tap } from "../choosing";
import { BondDetails, BondTag, FactDetails } from "../Details";
import { shownAs } from "../flights";
import { bondMatches, factMatches } from "./Search";
import "./lists.css";

/** Strongest first as the list opens. From then on rows keep their places, and new ones go last. */
function useSteadyOrder<Item extends { id: string; rating: number }>(items: Item[]): Item[] {
  const places = useRef(new Map<string, number>()).current;
  for (const { id } of items.toSorted((a, b) => b.rating - a.rating)) {
    if (!places.has(id)) places.set(id, places.size);
  }
  return items.toSorted((a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0));
}

interface RowProps extends Props {
  id: string;
  faded?: boolean;
  details: ComponentChildren;
  children: ComponentChildren;
}

function Row({ session, id, faded, details, children }: RowProps) {
  const aim = aimOf(session);
  const open = picked.value === id;
  const pair = pairOf(session);
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (!open) return;
    if (!pair) row.current?.querySelector("button")?.focus({ preventScroll: true });
    row.current?.scrollIntoView({ block: "nearest" });
    row.current?.querySelector(".haze-changes")?.scrollIntoView({ block: "nearest" });
  }, [open]);
  return (
    <li
      ref={row}
      class="haze-row"
      data-open={open || [aim?.from, pair?.from.id, pair?.to.id].includes(id)}
      data-faded={faded}
      data-latest={session.view.value.latest === id}
    >
      <button
        type="button"
        data-haze={id}
        data-aimed={aim ? inSights(session, aim, id) : undefined}
        aria-expanded={aim ? undefined : open}
        onClick={(event) => event.detail > 1 || tap(session, id)}
      >
        {children}
      </button>
      {open && details}
    </li>
  );
}

export function standing(view: View, fact: FactView) {
  if (fact.withdrawn) return "withdrawn";
  if (!fact.rating) return "faded";
  return view.objections.some((objection) => objection.fact === fact.id) ? "disputed" : "";
}

export function standingInWords(view: View, fact: FactView): string {
  const state = standing(view, fact);
  const words = {
    withdrawn: tc("Fact", "withdrawn"),
    faded: tc("Fact", "faded"),
    disputed: tc("Fact", "disputed"),
  };
  return state && words[state];
}

export function FactList({ session }: Props) {
  const view = session.view.value;
  const shown = useSteadyOrder(view.facts).filter(
    (fact) => fact.id === picked.value || factMatches(session, fact),
  );
  // A player's own new Fact is brought into sight. Nobody else's scrolls the list.
  const newest = view.facts.at(-1);
  const known = useRef(newest?.id);
  useLayoutEffect(() => {
    if (newest && newest.id !== known.current && newest.creator === session.you.peek())
      shownAs(newest.id)?.scrollIntoView({ block: "nearest" });
  }, [newest?.id]);
  if (!shown.length) return <p class="haze-empty">{t("No Fact fits that search.")}</p>;
  return (
    <ul class="haze-list" aria-label={t("Facts")}>
      {shown.map((fact) => (
        <Row
          key={fact.id}
          session={session}
          id={fact.id}
          faded={!fact.rating}
          details={<FactDetails session={session} fact={fact} />}
        >
          <Avatar seat={session.seat(fact.creator)} named />
          <span class="haze-fact-text haze-row-text" dir="auto" data-strong={fact.rating > 2}>
            <FactWords session={session} fact={fact} />
          </span>
          <span class="haze-row-tokens">
            <span class="haze-row-rating">
              <Coins count={fact.rating} /> <span class="visually-hidden">{t("rated")} </span>
              {fact.rating}
            </span>
            <span class="caption">
              {standingInWords(view, fact) ||
                tn(bondsOf(view, fact.id).length, "{count} Bond", "{count} Bonds")}
            </span>
          </span>
        </Row>
      ))}
    </ul>
  );
}

export function BondWords({ view, bond }: { view: View; bond: BondView }) {
  const [first, second] = endsOf(view, bond);
  if (!first || !second) {
    return (
      <span class="haze-bond-words">
        <span class="haze-fact-text">
          {rich(t("Your theme {theme}"), {
            theme: (
              <bdi class="haze-theme">
                {worded(bond.theme)} {bond.rating}
              </bdi>
            ),
          })}
        </span>
      </span>
    );
  }
  return (
    <span class="haze-bond-words">
      <bdi class="haze-fact-text">{worded(first.text)}</bdi>
      <span class="haze-tag">
        <BondTag bond={bond} />
      </span>
      <bdi class="haze-fact-text">{worded(second.text)}</bdi>
    </span>
  );
}

export function BondList({ session }: Props) {
  const view = session.view.value;
  const between = useSteadyOrder(view.bonds.filter((bond) => bond.ends));
  const shown = [...between, ...view.bonds.filter((bond) => bond.owner === session.you.value)].filter(
    (bond) => bondMatches(session, bond),
  );
  if (!shown.length)
    return <p class="haze-empty">{searching.value ? t("No Bond fits that search.") : t("No Bonds yet.")}</p>;
  return (
    <ul class="haze-list" aria-label={t("Bonds")}>
      {shown.map((bond) => (
        <Row
          key={bond.id}
          session={session}
          id={bond.id}
          faded={endsOf(view, bond).some((fact) => !fact.rating)}
          details={<BondDetails session={session} bond={bond} />}
        >
          <BondWords view={view} bond={bond} />
        </Row>
      ))}
    </ul>
  );
}
