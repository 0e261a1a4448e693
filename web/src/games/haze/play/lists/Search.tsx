/** Narrowing the web and the lists to some words, or to one of the cast. */

import { t } from "../../../../language/translate";
import { fold } from "../../../../table/story/search/matching";
import { TextField } from "../../../../ui/fields/TextField";
import { castOf, peopleIn } from "../../cast";
import { endsOf, type Haze, nameOf, type Props } from "../../props";
import type { BondView, FactView } from "../../view.gen";
import { about, pick, query } from "../choosing";

function hasTheWords(texts: (string | undefined)[]): boolean {
  const all = fold(texts.join(" "));
  return query.value.split(/\s+/).every((word) => all.includes(fold(word)));
}

function namesThePerson(session: Haze, facts: FactView[]): boolean {
  const person = castOf(session).find(({ id }) => id === about.value);
  return !person || facts.some((fact) => peopleIn(session, fact).includes(person));
}

export function factMatches(session: Haze, fact: FactView): boolean {
  return namesThePerson(session, [fact]) && hasTheWords([fact.text, nameOf(session, fact.creator)]);
}

export function bondMatches(session: Haze, bond: BondView): boolean {
  const ends = endsOf(session.view.value, bond);
  return (
    namesThePerson(session, ends) && hasTheWords([bond.label, bond.theme, ...ends.map(({ text }) => text)])
  );
}

export function SearchFields({ session }: Props) {
  const cast = castOf(session);
  return (
    <div class="haze-search">
      <TextField
        label={t("Search for")}
        hideLabel
        placeholder={t("A word or a player")}
        value={query}
        onInput={() => pick(null)}
      />
      {cast.length > 0 && (
        <select
          class="input"
          aria-label={t("Whom it is about")}
          value={about.value}
          onChange={(event) => {
            about.value = event.currentTarget.value;
            pick(null);
          }}
        >
          <option value="">{t("About anyone")}</option>
          {cast.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
