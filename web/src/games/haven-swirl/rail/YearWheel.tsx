import { t, tc, tn } from "../../../language/translate";
import { goToChapter } from "../../../table/story/place";
import { SEAT_COLOURS } from "../../../ui/colours";
import { initial } from "../../../ui/text/words";
import { at } from "../board/geometry";
import { nameOf, type Table } from "../view";

/** Each side is two arcs: between rounded ends, a single arc of half a turn bulges off its circle. */
function wedge(inner: number, outer: number, from: number, to: number): string {
  const side = (radius: number, start: number, end: number) => {
    const arc = (angle: number) =>
      `A${radius} ${radius} 0 0 ${Number(end > start)} ${at(radius, angle).join(" ")}`;
    return at(radius, start).join(" ") + arc((start + end) / 2) + arc(end);
  };
  return `M${side(outer, from, to)}L${side(inner, to, from)}Z`;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Makes a month a way into the story. The wheel is one stop for Tab, and the arrows go round it. */
function asButton(session: Table, number: number, name: string, stop: boolean) {
  const go = () => goToChapter(session, `month-${number}`);
  return {
    role: "button" as const,
    "aria-label": t("Read month {number}: {name}", { number, name }),
    tabindex: stop ? 0 : -1,
    onClick: go,
    onKeyDown(event: KeyboardEvent & { currentTarget: SVGGElement }) {
      const turn = ARROWS[event.key];
      const months = event.currentTarget.parentElement?.querySelectorAll<SVGGElement>("[role=button]");
      if (turn) [...(months ?? [])].at((number - 1 + turn) % (months?.length ?? 1))?.focus();
      else if (event.key === "Enter" || event.key === " ") go();
      else return;
      event.preventDefault();
    },
  };
}

/** Whose each month is: past months are filled in, and this one stands out. */
export function YearWheel({ session }: { session: Table }) {
  const { months, month } = session.view.value;
  const current = month ?? months.length + 1;
  const span = 360 / months.length;
  const next = months[current];
  const single = months.length === 1;
  const last = months.length;
  const label = !month
    ? tn(last, "The one month is played.", "All {count} months are played.")
    : next
      ? t("Month {number} of {last}. The next is {name}’s.", {
          number: month,
          last,
          name: nameOf(session, next),
        })
      : t("Month {number} of {last}. It is the last.", { number: month, last });
  return (
    <svg
      class="haven-wheel"
      viewBox="-1060 -1060 2120 2120"
      role={current > 1 ? "group" : "img"}
      aria-label={label}
    >
      {months.map((id, index) => {
        const seat = session.seat(id);
        if (!seat) return null;
        const { fill, text } = SEAT_COLOURS[seat.colour];
        const [from, to] = [index * span + 1.2, (index + 1) * span - 1.2];
        const when = index + 1 < current ? "past" : index + 1 === current ? "now" : "ahead";
        const [x, y] = at(when === "now" ? 820 : when === "past" ? 790 : 765, (from + to) / 2);
        return (
          <g
            key={index}
            class={`haven-month ${when}`}
            {...(current > 1 &&
              when !== "ahead" &&
              asButton(
                session,
                index + 1,
                nameOf(session, id),
                index + 1 === Math.min(current, months.length),
              ))}
          >
            <path d={wedge(when === "now" ? 600 : 625, when === "now" ? 1040 : 955, from, to)} fill={fill} />
            {when === "ahead" && <path class="haven-month-rim" d={wedge(910, 955, from, to)} fill={fill} />}
            <text x={x} y={y} fill={text} font-size={(when === "now" ? 190 : 150) * Math.min(1, span / 18)}>
              {initial(seat.character || seat.name)}
            </text>
          </g>
        );
      })}
      <text class="haven-wheel-word" y={-280}>
        {month ? tc("year wheel", "MONTH") : single ? tc("year wheel", "PLAYED") : tc("year wheel", "ALL")}
      </text>
      <text class="haven-wheel-number" y={20}>
        {month ?? months.length}
      </text>
      <text class="haven-wheel-of" y={350}>
        {month ? t("of {last}", { last }) : tn(last, "month", "months")}
      </text>
    </svg>
  );
}
