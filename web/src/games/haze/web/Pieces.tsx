import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import sizes from "../../../../../src/hearthside/games/haze/fact_web/sizes.json";
import { t } from "../../../language/translate";
import type { Seat } from "../../../protocol/types.gen";
import { Avatar } from "../../../ui/Avatar";
import { seatTint } from "../../../ui/colours";
import { BondTag } from "../play/Details";
import { standing, standingInWords } from "../play/lists/Lists";
import { endsOf, worded } from "../props";
import { Coins } from "../Tokens";
import type { BondView, FactView, View } from "../view.gen";
import { useFarSizes } from "./far";

/** The height of a card's borders, padding and foot, as in web.css. */
const CARD_FRAME = 42;

/** What makes a card or a tag a control. Without it, it is only shown. */
export type Handling = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "role">;

interface CardProps {
  view: View;
  fact: FactView;
  author: Seat | undefined;
  /** The smallest letters that can be read from here. */
  least: number;
  /** In place of its plain words. */
  children?: ComponentChildren;
  handling?: Handling;
}

export function Card({ view, fact, author, least, handling, children }: CardProps) {
  const [[x, y], [width, height, letters]] = [fact.at, fact.card];
  const state = standing(view, fact);
  const far = useFarSizes(fact, worded(fact.text), view.facts, least);
  return (
    <button
      type="button"
      class="haze-card"
      disabled={!handling}
      data-haze={fact.id}
      data-standing={state}
      data-latest={view.latest === fact.id}
      style={{
        left: `${x}px`,
        top: `${y}px`,
        "--width": `${width}px`,
        "--height": `${height}px`,
        "--letters": `${Math.max(letters, least)}px`,
        "--lines": letters < least ? Math.floor((height - CARD_FRAME) / (least * 1.2)) : "none",
        ...far,
        "--tilt": `${(((Math.round(x + y) % 5) + 5) % 5) * 0.5 - 1}deg`,
        "--author": author && seatTint(author.colour),
      }}
      {...handling}
    >
      <span class="haze-card-text" dir="auto">
        {children ?? worded(fact.text)}
      </span>{" "}
      <span class="haze-card-foot">
        <Coins count={fact.rating} />
        <span class="visually-hidden">{t("rated")}</span> <b class="haze-card-rating">{fact.rating}</b>{" "}
        {state && <span class="haze-card-state">· {standingInWords(view, fact)}</span>}
        <Avatar seat={author} size={22} named />
      </span>
    </button>
  );
}

export function Line({ view, bond, dim }: { view: View; bond: BondView; dim: boolean }) {
  const [a, b] = endsOf(view, bond);
  if (!a || !b || !bond.at) return null;
  const bend = ([0, 1] as const).map((axis) => 2 * (bond.at?.[axis] ?? 0) - (a.at[axis] + b.at[axis]) / 2);
  const asleep = !a.rating || !b.rating;
  return (
    <path
      d={`M${a.at}Q${bend} ${b.at}`}
      data-asleep={asleep}
      data-dim={dim}
      stroke-width={asleep ? 2 : (sizes.bond_widths[bond.rating - 1] ?? sizes.bond_widths.at(-1))}
    />
  );
}

interface TagProps {
  view: View;
  bond: BondView;
  /** It keeps its label when zoomed out. */
  traced: boolean;
  handling?: Handling;
}

export function Tag({ view, bond, traced, handling }: TagProps) {
  const [one = "", other = ""] = endsOf(view, bond).map((fact) => worded(fact.text));
  return (
    <button
      type="button"
      class="haze-tag"
      disabled={!handling}
      data-haze={bond.id}
      data-latest={view.latest === bond.id}
      data-traced={traced}
      style={{ left: `${bond.at?.[0]}px`, top: `${bond.at?.[1]}px` }}
      {...handling}
    >
      <BondTag bond={bond} />
      <span class="visually-hidden">: {t("the Bond between {one} and {other}", { one, other })}</span>
    </button>
  );
}
