import { Mic } from "lucide-preact";
import { t } from "../../../language/translate";
import { Avatar } from "../../../ui/Avatar";
import { bondsOf, nameOf, type Props, worded } from "../props";
import { Coins } from "../Tokens";
import type { FactView, View } from "../view.gen";

const REMEMBERED = 3;

/** The top Facts, by rating and then by Bonds. Facts that tie across the cut-off are all left out. */
function remembered(view: View): FactView[] {
  const lead = (a: FactView, b: FactView) =>
    a.rating - b.rating || bondsOf(view, a.id).length - bondsOf(view, b.id).length;
  const ranked = view.facts.filter((fact) => fact.rating).toSorted((a, b) => lead(b, a));
  const next = ranked[REMEMBERED];
  return ranked.filter((fact) => !next || lead(fact, next) > 0);
}

export function Epilogues({ session }: Props) {
  const view = session.view.value;
  const { order, epilogues } = view;
  const strongest = remembered(view);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds no control
    <section class="haze-epilogues" aria-label={t("Epilogues")} tabIndex={0}>
      {strongest.length > 0 && <h3 class="eyebrow ruled">{t("What mattered most")}</h3>}
      <ul class="haze-remembered">
        {strongest.map((fact) => (
          <li key={fact.id} class="card">
            <bdi class="haze-fact-text">{worded(fact.text)}</bdi>
            <b>
              <Coins count={fact.rating} /> {fact.rating}
            </b>
          </li>
        ))}
      </ul>
      <h3 class="eyebrow ruled">{t("How it ends")}</h3>
      {order
        .filter((seat) => seat in epilogues || !session.seat(seat)?.left)
        .map((seat) => (
          <article key={seat} class="card haze-epilogue">
            <h4 class="haze-sheet-name">
              <Avatar seat={session.seat(seat)} /> <bdi>{nameOf(session, seat)}</bdi>
            </h4>
            {epilogues[seat] ? (
              <p class="prose" dir="auto">
                {epilogues[seat]}
              </p>
            ) : (
              <p class="caption row">
                {seat in epilogues && <Mic size={14} />}{" "}
                {seat in epilogues ? t("Nothing written down.") : t("Still to be told.")}
              </p>
            )}
          </article>
        ))}
    </section>
  );
}
