import { useComputed, useSignal } from "@preact/signals";
import { Locate, Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { t } from "../../../language/translate";
import type { Seat } from "../../../protocol/types.gen";
import type { StillProps } from "../../../table/screens";
import { Button, IconButton } from "../../../ui/Button";
import { phone } from "../../../ui/media";
import { FactWords } from "../cast";
import { about, aimOf, inSights, pairOf, pick, picked, query, tap } from "../play/choosing";
import { shownAs } from "../play/flights";
import { bondMatches, factMatches } from "../play/lists/Search";
import { endsOf, factOf, type Props, worded } from "../props";
import type { BondView, FactView, View } from "../view.gen";
import { type Camera, useCamera } from "./camera";
import { type Held, useDragging } from "./dragging";
import { nextInDirection } from "./keys";
import { Card, type Handling, Line, Tag } from "./Pieces";
import "./web.css";

/** Below this scale the cards show little but their words, and below the next even those are too small. */
const FAR = 0.68;
const LEGIBLE = 0.5;
/** The pixels of the smallest words, down to that scale. */
const SMALLEST_WORDS = 11;
/** Far cards keep the size that they would have at this scale, for as long as there is room. */
const READING = 0.8;
/** The share of the frame that notices leave free. They move to the top for a disputed Fact below it. */
const CLEAR_OF_NOTICES = 0.64;

/** Only this renders again as the view moves. */
function Lens({ camera, children }: { camera: Camera; children: ComponentChildren }) {
  const { x, y, k } = camera.transform.value;
  const style = { transform: `translate(${x}px, ${y}px) scale(${k})`, "--grow": (READING / k).toFixed(1) };
  return (
    <div class="haze-lens" data-far={k < FAR} style={style}>
      {children}
    </div>
  );
}

interface WebProps {
  view: View;
  seats: readonly Seat[];
  camera: Camera;
  /** The Fact or Bond whose Bonds keep their labels when zoomed out, and are highlighted in a live web. */
  traced?: string | null;
  /** The Facts between which a Bond is about to be tied. */
  pair?: [FactView, FactView];
  handle?: (piece: FactView | BondView) => Handling;
  wordsOf?: (fact: FactView) => ComponentChildren;
  onPaper?: () => void;
}

function Web({ view, seats, camera, traced, pair, handle, wordsOf, onPaper }: WebProps) {
  const bonds = view.bonds.filter((bond) => bond.ends);
  const least = useComputed(() =>
    Math.ceil(SMALLEST_WORDS / Math.max(camera.transform.value.k, LEGIBLE)),
  ).value;
  const touched = (bond: BondView) => Boolean(traced && (bond.id === traced || bond.ends?.includes(traced)));
  return (
    // biome-ignore lint/a11y: a tap on bare paper puts a card down, which Escape does too
    <div
      ref={camera.frame}
      class="haze-web"
      role="group"
      aria-label={t("The Fact web")}
      onClick={(event) => event.target === event.currentTarget && onPaper?.()}
    >
      <Lens camera={camera}>
        <svg class="haze-lines" aria-hidden="true">
          {bonds.map((bond) => (
            <Line key={bond.id} view={view} bond={bond} dim={Boolean(handle && traced) && !touched(bond)} />
          ))}
          {pair && <path class="haze-untied" d={`M${pair[0].at}L${pair[1].at}`} />}
        </svg>
        {view.facts.map((fact) => (
          <Card
            key={fact.id}
            view={view}
            fact={fact}
            author={seats.find((seat) => seat.id === fact.creator)}
            least={least}
            handling={handle?.(fact)}
          >
            {wordsOf?.(fact)}
          </Card>
        ))}
        {bonds.map((bond) => (
          <Tag key={bond.id} view={view} bond={bond} traced={touched(bond)} handling={handle?.(bond)} />
        ))}
      </Lens>
    </div>
  );
}

/** The card or tag of the latest move. */
function latestAt({ facts, bonds, latest }: View): [number, number] | undefined {
  return [...facts, ...bonds].find(({ id }) => id === latest)?.at ?? undefined;
}

/** It has no controls, so it follows the latest move when the whole web would be too small to read. */
export function StillWeb({ view, seats }: StillProps<View>) {
  const camera = useCamera(view.facts, LEGIBLE, latestAt(view));
  const places = view.facts.map((fact) => fact.at).join();
  useLayoutEffect(() => camera.fit(), [places, view.latest]);
  return <Web view={view} seats={seats} camera={camera} traced={view.latest} />;
}

/** The view while a card is dragged: its Bonds run straight until the server has placed their tags. */
function holding(view: View, held: Held): View {
  if (!held) return view;
  const moved = {
    ...view,
    facts: view.facts.map((fact) => (fact.id === held.id ? { ...fact, ...held } : fact)),
  };
  const bonds = view.bonds.map((bond): BondView => {
    const [a, b] = bond.ends?.includes(held.id) ? endsOf(moved, bond) : [];
    return a && b ? { ...bond, at: [(a.at[0] + b.at[0]) / 2, (a.at[1] + b.at[1]) / 2] } : bond;
  });
  return { ...moved, bonds };
}

function Steering({ camera, view }: { camera: Camera; view: View }) {
  const latest = factOf(view, view.latest);
  const disputed = factOf(view, view.objections[0]?.fact);
  const low = disputed && camera.sees(disputed) && !camera.sees(disputed, CLEAR_OF_NOTICES);
  return (
    <>
      {latest && !camera.sees(latest) && (
        <Button class="haze-newest" icon={Locate} onClick={() => camera.goTo(latest.at)}>
          <span class="visually-hidden">{t("Latest move:")}</span> <bdi>{worded(latest.text)}</bdi>
        </Button>
      )}
      <div class="haze-steering" data-disputed-low={low}>
        <IconButton icon={ZoomOut} label={t("Zoom out")} onClick={() => camera.zoomBy(1 / 1.3)} />
        <IconButton icon={ZoomIn} label={t("Zoom in")} onClick={() => camera.zoomBy(1.3)} />
        <IconButton
          icon={Maximize}
          label={t("Show the whole web")}
          onClick={() => camera.fit({ whole: true })}
        />
      </div>
    </>
  );
}

export function LiveWeb({ session }: Props) {
  const view = session.view.value;
  const found = view.facts.filter((fact) => factMatches(session, fact));
  const narrowed = found.length > 0 && found.length < view.facts.length;
  const camera = useCamera(
    narrowed ? found : view.facts,
    LEGIBLE,
    narrowed ? found.at(-1)?.at : latestAt(view),
  );
  const { held, dragged, grab, nudge } = useDragging(session, camera);
  const aim = aimOf(session);
  const chosen = picked.value;
  const pair = pairOf(session);
  // The web is one stop for the Tab key, and the arrows go from piece to piece.
  const visited = useSignal<string | null>(null);
  const pieces = [...view.facts, ...view.bonds.filter((bond) => bond.ends)];
  const stop = [visited.value, view.latest, pieces[0]?.id].find((id) =>
    pieces.some((each) => each.id === id),
  );

  // The camera follows only this player's actions: their search, their new Fact, or the one that they picked.
  useLayoutEffect(() => camera.fit(), [about.value, query.value]);
  const newest = view.facts.at(-1);
  useEffect(() => {
    if (newest?.creator === session.you.peek() && !view.facts.every((fact) => camera.sees(fact)))
      camera.fit();
  }, [newest?.id]);
  useEffect(() => {
    const fact = factOf(view, chosen);
    if (!chosen) camera.lower();
    if (!fact) return;
    if (!camera.sees(fact)) camera.goTo(fact.at);
    if (phone.peek()) camera.lift(fact, document.querySelector(".haze-tray")?.clientHeight ?? 0);
  }, [chosen]);

  function handle(piece: FactView | BondView): Handling {
    const common: Handling = {
      tabIndex: piece.id === stop ? 0 : -1,
      "aria-expanded": chosen === piece.id || aim?.from === piece.id,
      ...{ "data-aimed": aim && aim.from !== piece.id ? inSights(session, aim, piece.id) : undefined },
      ...{ "data-found": "card" in piece ? found.includes(piece) : bondMatches(session, piece) },
      onClick: (event) => event.detail > 1 || tap(session, piece.id),
      onKeyDown(event) {
        const choices = pieces.filter(({ id }) => !aim || inSights(session, aim, id));
        const next = nextInDirection(event, piece, choices);
        if (next) shownAs(next.id)?.focus({ preventScroll: true });
        if ("card" in piece) nudge(piece, event);
      },
      onFocus(event) {
        visited.value = piece.id;
        if (piece.at && event.currentTarget.matches(":focus-visible") && !camera.sees(piece))
          camera.goTo(piece.at);
      },
    };
    if (!("card" in piece)) return common;
    const movable = {
      "data-movable": session.prompt("move_fact") && true,
      "data-paired": pair?.from.id === piece.id || pair?.to.id === piece.id || undefined,
      "data-held": held.value?.id === piece.id,
    };
    return {
      ...common,
      ...movable,
      onClick: (event) => event.detail > 1 || (event.detail && dragged.current) || tap(session, piece.id),
      onPointerDown: (event) => grab(piece, event),
    };
  }

  return (
    <div class="haze-live-web">
      <Steering camera={camera} view={view} />
      <Web
        view={holding(view, held.value)}
        seats={session.seats.value}
        camera={camera}
        traced={chosen}
        pair={pair && [pair.from, pair.to]}
        handle={handle}
        wordsOf={(fact) => <FactWords session={session} fact={fact} />}
        onPaper={() => pick(null)}
      />
    </div>
  );
}
