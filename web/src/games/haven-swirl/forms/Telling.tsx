import { History, Sunrise, Trees, User } from "lucide-preact";
import { Chip } from "../../../ui/Chip";
import { Finds } from "../board/Finds";
import { indexOf } from "../board/geometry";
import { term } from "../terms";
import { nameOf } from "../view";
import { draftOf, type Form, fieldOf, Told, tilesOf, Words } from "./Move";
import { Tiles } from "./Tiles";

/** The player's own result, if there has been a reveal to follow up. */
function Outcome({ session }: Form) {
  const { reveal, reading } = session.view.value;
  const you = session.you.value ?? "";
  const result = reveal?.results[you];
  if (!result || !reading?.fresh) return null;
  return (
    <p class="haven-note">
      <Chip tone={result}>{reading.verdicts[you]}</Chip> {reading.meanings[you]}
    </p>
  );
}

export function FrameForm(form: Form) {
  const { session } = form;
  const { activity, focus } = session.view.value;
  const explorer = focus === session.you.value ? "You are" : `${nameOf(session, focus)} is`;
  return (
    <Told form={form}>
      <p>
        {explorer} looking for {activity?.aim ? <q dir="auto">{activity.aim}</q> : "something"}. You speak for
        the land: describe a place, a person or a problem that has to do with it, and leave the ending open.
      </p>
      <Finds session={session} index={indexOf(activity ?? {})} />
      <Words form={form} name="story" autofocus />
    </Told>
  );
}

export function ConcludeForm(form: Form) {
  return (
    <Told form={form}>
      <Outcome {...form} />
      {form.session.view.value.throw && (
        <p class="haven-note">This ends it with no throw. Any sealed hand is dropped unseen.</p>
      )}
      <Words form={form} name="story" autofocus />
      <Words form={form} name="found" />
    </Told>
  );
}

export function EffectForm(form: Form) {
  return (
    <Told form={form}>
      <Outcome {...form} />
      <Tiles
        label={`${fieldOf(form, "on")?.label}?`}
        class="wide"
        autofocus
        value={draftOf(form, "on")}
        options={tilesOf(form, "on", (on) => ({ icon: on === "character" ? User : Trees }))}
      />
      <Words form={form} name="story" />
    </Told>
  );
}

export function MemoryForm(form: Form) {
  return (
    <Told form={form}>
      <p>Recall one thing from this year, great or small, as your character would tell it by the fire.</p>
      <Words form={form} name="story" autofocus />
    </Told>
  );
}

export function EpilogueForm(form: Form) {
  const { session } = form;
  const outlook = session.view.value.characters[session.you.value ?? ""]?.outlook ?? "tie";
  return (
    <Told form={form}>
      <p class="haven-note">
        <Chip tone={outlook}>{term("outlooks", outlook)}</Chip> In that light, tell how the coming year goes.
      </p>
      <Tiles
        label="Which year do you feel that about?"
        class="wide"
        value={draftOf(form, "outlook_for")}
        suggested="next_year"
        options={tilesOf(form, "outlook_for", (year) => ({ icon: year === "this_year" ? History : Sunrise }))}
      />
      <Words form={form} name="story" autofocus />
    </Told>
  );
}
