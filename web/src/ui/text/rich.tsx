import { type ComponentChildren, Fragment } from "preact";
import { isolated } from "../../language/isolation";
import { PLACE } from "../../language/translate";

/**
 * A translated sentence with elements in its places: `rich(t("Ask {name}."), { name: <b>Mara</b> })`.
 * Players' words are given here and not to `t`, or braces in them would be taken for places.
 */
export function rich(sentence: string, values: Record<string, ComponentChildren>): ComponentChildren {
  return sentence.split(PLACE).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const value = piece in values ? values[piece] : `{${piece}}`;
    return <Fragment key={piece}>{typeof value === "string" ? isolated(value) : value}</Fragment>;
  });
}
