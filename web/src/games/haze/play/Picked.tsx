import { X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../language/translate";
import { IconButton } from "../../../ui/Button";
import { useBackCloses } from "../../../ui/back";
import { phone } from "../../../ui/media";
import { factOf, nameOf, type Props, worded } from "../props";
import { pairOf, picked, putDown, tab } from "./choosing";
import { BondDetails, FactDetails } from "./Details";
import { BondWords } from "./lists/Lists";

/** The details of what is picked, unless a list unfolds them. On a wide screen they go in the rail, and hide no card. */
export function Picked({ session }: Props) {
  const view = session.view.value;
  const id = picked.value;
  const panel = useRef<HTMLElement>(null);
  // The move bar shows a pair, and takes the focus.
  const paired = Boolean(pairOf(session));
  useLayoutEffect(() => {
    if (id && !paired) panel.current?.focus({ preventScroll: phone.peek() });
  }, [id]);
  const fact = factOf(view, id);
  const bond = view.bonds.find((each) => each.id === id);
  const unfolded = tab.value === (fact ? "facts" : "bonds") && view.facts.length > 0;
  const shown = !unfolded && !(paired && phone.value) && Boolean(fact || bond);
  useBackCloses(putDown, shown && phone.value);
  if (!shown) return null;
  return (
    <section
      ref={panel}
      class="card haze-picked"
      aria-label={fact ? t("This Fact") : t("This Bond")}
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && putDown()}
    >
      <header>
        {bond && <BondWords view={view} bond={bond} />}
        {fact && (
          <div>
            <h3 class="haze-fact-text" dir="auto">
              {worded(fact.text)}
            </h3>
            <p class="caption">
              {t("By {name} · rated {rating}", { name: nameOf(session, fact.creator), rating: fact.rating })}
            </p>
          </div>
        )}
        <IconButton icon={X} label={t("Put it down")} onClick={putDown} />
      </header>
      {fact && <FactDetails session={session} fact={fact} />}
      {bond && <BondDetails session={session} bond={bond} />}
    </section>
  );
}
