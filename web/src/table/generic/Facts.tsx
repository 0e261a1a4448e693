import { t } from "../../language/translate";
import type { Seat } from "../../protocol/types.gen";
import { Avatar } from "../../ui/Avatar";

interface Props {
  seats: readonly Seat[];
  value: unknown;
}

/** A seat's id as its player, and anything else as it is. */
function Word({ seats, word }: { seats: readonly Seat[]; word: string }) {
  const seat = seats.find(({ id }) => id === word);
  if (!seat) return <bdi>{word}</bdi>;
  return (
    <span class="facts-seat">
      <Avatar seat={seat} size={20} /> <bdi>{seat.name}</bdi>
    </span>
  );
}

/** A key of the view, as a heading. */
export function Label({ seats, name }: { seats: readonly Seat[]; name: string }) {
  return <Word seats={seats} word={name.replaceAll("_", " ")} />;
}

/** What a view holds besides its pieces, as headings, lists and names. */
export function Facts({ seats, value }: Props) {
  if (typeof value === "boolean") return <>{value ? t("Yes") : t("No")}</>;
  if (typeof value !== "object" || value === null) return <Word seats={seats} word={String(value)} />;
  const parts = Object.entries(value);
  if (Array.isArray(value)) {
    const short = value.every((item) => typeof item !== "object" && String(item).length <= 24);
    return (
      <ul class={short ? "facts-chips" : "facts-list"}>
        {parts.map(([place, item]) => (
          <li key={place}>
            <Facts seats={seats} value={item} />
          </li>
        ))}
      </ul>
    );
  }
  return (
    <dl class="facts">
      {parts.map(([key, item]) => (
        <div key={key} class={typeof item === "object" ? "" : `facts-pair ${typeof item}`}>
          <dt>
            <Label seats={seats} name={key} />
          </dt>
          <dd>
            <Facts seats={seats} value={item} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
