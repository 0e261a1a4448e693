import type { Signal } from "@preact/signals";
import { useId } from "preact/hooks";
import { phrase, t } from "../../language/translate";
import type { Colour } from "../../protocol/types.gen";
import { Avatar } from "../Avatar";
import { SEAT_COLOURS } from "../colours";
import { isComposing, typedInto } from "./TextField";
import "./name-field.css";

interface Props {
  label?: string;
  name: Signal<string>;
  colour: Colour;
  onColour: (colour: Colour) => void;
  taken?: readonly Colour[];
}

const COLOURS = Object.keys(SEAT_COLOURS) as Colour[];
const COLOUR_NAMES: Record<Colour, string> = {
  // Translators: a seat's colour, as are lake, wheat, jade, plum, sky, rose and pine.
  rust: phrase("rust"),
  lake: phrase("lake"),
  wheat: phrase("wheat"),
  jade: phrase("jade"),
  plum: phrase("plum"),
  sky: phrase("sky"),
  rose: phrase("rose"),
  pine: phrase("pine"),
};

export function freeColour(wanted: Colour, taken: readonly Colour[]): Colour {
  return [wanted, ...COLOURS].find((colour) => !taken.includes(colour)) ?? wanted;
}

export function NameField({ label, name, colour, onColour, taken = [] }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label ?? t("Your name")}
      </label>
      <div class="name-field">
        <Avatar seat={{ name: name.value, colour }} size={32} />
        <input
          id={id}
          type="text"
          dir="auto"
          required
          autocomplete="nickname"
          placeholder={t("Type a name")}
          data-autofocus
          value={name.value}
          onInput={(event) => {
            name.value = typedInto(event.currentTarget);
          }}
          onKeyDown={(event) => event.key === "Enter" && isComposing(event) && event.preventDefault()}
        />
        <div class="swatches" role="radiogroup" aria-label={t("Colour")}>
          {COLOURS.map((each) => (
            <input
              key={each}
              type="radio"
              name={id}
              aria-label={t(COLOUR_NAMES[each])}
              title={t(COLOUR_NAMES[each])}
              checked={each === colour}
              disabled={taken.includes(each)}
              style={{ "--swatch": SEAT_COLOURS[each].fill }}
              onChange={() => onColour(each)}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
