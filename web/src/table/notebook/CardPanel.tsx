import { useSignal } from "@preact/signals";
import { Check, Drama, EyeOff, Hand, MapIcon, MapPin, Pencil, Trash2, Undo2 } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { t, tn } from "../../language/translate";
import { mapOnScreen, placeWanted, pointShown } from "../../map/model/pinning";
import type { NotebookCard } from "../../protocol/types.gen";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Chip } from "../../ui/Chip";
import { toast } from "../../ui/messages";
import { MenuItem, pick } from "../dialogs/MenuItem";
import { closePanel } from "../panels";
import type { ScreenProps } from "../screens";
import { headingOf, storyOf } from "../story/order";
import { goTo, sheetOpen, showing } from "../story/place";
import { CHIP_TONES } from "../story/Rows";
import { partsOf } from "../story/rows";
import { FoundPassage } from "../story/search/Found";
import { CardForm, ICONS } from "./CardForm";
import { cardsOf, KIND_NAMES, lastRead, speakerDraft, useFreshReading } from "./cards";
import { Names } from "./mentions";
import { cardDraft } from "./writing";

const FIRST_PASSAGES = 4;
const LONG_NOTES = 480;

type CardProps = ScreenProps & { card: NotebookCard };

function toTheMap() {
  closePanel();
  sheetOpen.value = false;
}

function Actions({ session, card }: CardProps) {
  const { id, kind, name, seq, done, at, played_by } = card;
  const you = session.you.value;
  const onMap = mapOnScreen.value > 0;
  // A character is spoken as by its seat's id, which is also its card's.
  const speaks = kind === "person" && (seq > 0 || !!session.seat(id)?.character);

  function speak() {
    session.draft(speakerDraft("narrate")).value = id;
    closePanel();
    showing.value = "story";
  }

  function pin() {
    toTheMap();
    placeWanted.value = { name, chosen: (point) => session.command("pin_card", { card: id, ...point }) };
  }

  function show([x, y]: [number, number]) {
    toTheMap();
    pointShown.value = { x, y };
  }

  return (
    <div class="row card-actions">
      {you && (
        <Button variant="soft" icon={Pencil} onClick={() => cardDraft(session, card).edit(card)}>
          {seq ? t("Edit") : t("Add notes")}
        </Button>
      )}
      {you && speaks && (
        <Button variant="soft" icon={Drama} onClick={speak}>
          {t("Speak as them")}
        </Button>
      )}
      {you && seq > 0 && kind === "person" && !card.known.length && (!played_by || played_by === you) && (
        <Button
          variant="soft"
          icon={Hand}
          onClick={() => {
            session.draft(speakerDraft("narrate")).value = "";
            session.command("adopt_card", { card: id, adopted: !played_by });
          }}
        >
          {played_by ? t("Stop playing them") : t("Adopt")}
        </Button>
      )}
      {at && onMap && (
        <Button variant="soft" icon={MapIcon} onClick={() => show(at)}>
          {t("Show on the map")}
        </Button>
      )}
      {you && seq > 0 && kind === "place" && onMap && (
        <Button variant="soft" icon={MapPin} onClick={pin}>
          {at ? t("Pin it elsewhere") : t("Pin on the map")}
        </Button>
      )}
      {you && seq > 0 && (
        <Button
          variant="soft"
          icon={done ? Undo2 : Check}
          onClick={() => session.command("tick_card", { card: id, done: !done })}
        >
          {done ? t("Untick") : t("Tick off")}
        </Button>
      )}
    </div>
  );
}

function Passages({ session, card }: CardProps) {
  const all = useSignal(false);
  const names = useMemo(() => new Names([card]), [card.name]);
  const { entries, stepOf } = storyOf(session);
  const ids = new Set(card.mentions);
  const found = entries.filter(({ id }) => ids.has(id));
  if (!found.length) return null;
  // Players' own words say more than the game's sentences, so the latest of those are shown first.
  const worded = found.filter((entry) => partsOf(entry).prose);
  const shown =
    all.value || found.length <= FIRST_PASSAGES
      ? found
      : (worded.length ? worded : found).slice(-FIRST_PASSAGES);
  return (
    <section class="story-found" aria-label={t("In the story")}>
      <h3 class="eyebrow ruled">{t("In the story")}</h3>
      <ul>
        {shown.map((entry) => {
          const chapter = stepOf.get(entry)?.chapter;
          const [mention] = names.mentionsIn(entry.text);
          const query = mention && entry.text.slice(mention.from, mention.to);
          return (
            <FoundPassage
              key={entry.id}
              query={query}
              passage={{
                where: chapter ? headingOf(session, chapter) : "",
                text: entry.text,
                open: () => goTo({ entry: entry.id, query }),
              }}
            />
          );
        })}
      </ul>
      {shown.length < found.length && (
        <Button variant="quiet" class="story-earlier" onClick={() => (all.value = true)}>
          {tn(found.length, "Show all {count}", "Show all {count}")}
        </Button>
      )}
    </section>
  );
}

/** Long notes, such as a whole year's in a sequel, would bury the buttons and what has happened since. */
function Notes({ text, whole }: { text: string; whole: boolean }) {
  const opened = useSignal(false);
  const folded = !whole && !opened.value && text.length > LONG_NOTES;
  return (
    <div>
      <p class={folded ? "prose card-notes folded" : "prose card-notes"} dir="auto">
        {text}
      </p>
      {folded && (
        <Button variant="quiet" onClick={() => (opened.value = true)}>
          {t("Show more")}
        </Button>
      )}
    </div>
  );
}

function Shown({ session, card }: CardProps) {
  const Icon = ICONS[card.kind];
  const player = session.seat(card.played_by);
  const facts = lastRead(session)?.facts ?? {};
  const draft = cardDraft(session, card);
  const editing = !!draft.began() && !!session.you.value;
  // What a sequel carried over may already say it.
  const known = card.known.filter(({ text }) => !card.text.split("\n").includes(text));

  // Notes on one of the game's cards get a card of their own, under which it then goes.
  const sent = () => card.seq || closePanel();

  return (
    <div class="stack notebook-card">
      <p class="row">
        <Chip icon={Icon}>{t(KIND_NAMES[card.kind])}</Chip>
        {card.done && (
          <Chip icon={Check} tone="win">
            {t("Ticked off")}
          </Chip>
        )}
        {player && <Avatar seat={player} />}
        {player && player.name !== card.name && (
          <span class="caption">{t("Played by {name}", { name: player.name })}</span>
        )}
      </p>
      {editing && <CardForm session={session} card={card} onSent={sent} />}
      {card.text && editing && card.text !== draft.began()?.text && (
        <p class="caption">
          {t("Another player has changed the notes, as below. Both changes will be kept.")}
        </p>
      )}
      {card.text && (!editing || card.text !== draft.began()?.text) && (
        <Notes text={card.text} whole={editing} />
      )}
      {!editing && <Actions session={session} card={card} />}
      {known.length > 0 && (
        <ul class="card-known" aria-label={t("What the game knows")}>
          {known.map(({ label, tone = "plain", text }) => (
            <li key={label + text}>
              {label && <Chip tone={CHIP_TONES[tone]}>{label}</Chip>} <bdi>{text}</bdi>
            </li>
          ))}
        </ul>
      )}
      {card.facts.length > 0 && (
        <section aria-label={t("Facts")}>
          <h3 class="eyebrow ruled">{t("Facts")}</h3>
          <ul class="card-facts">
            {card.facts.map((id) => (
              <li key={id} class="prose" dir="auto">
                {facts[id]}
              </li>
            ))}
          </ul>
        </section>
      )}
      <Passages session={session} card={card} />
      {session.you.value && card.seq > 0 && (
        <div class="menu">
          <MenuItem
            icon={card.removed ? Undo2 : Trash2}
            label={card.removed ? t("Put it back in the notebook") : t("Remove this card")}
            note={card.removed ? undefined : t("Anyone can put it back.")}
            onPick={() => pick(session, card.removed ? "restore_card" : "remove_card", { card: card.id })}
          />
          <MenuItem
            icon={EyeOff}
            label={t("Strike this card")}
            note={t(
              "It goes from every screen and export, in every wording it has had. Nobody is told who struck it.",
            )}
            confirm={t("Strike it")}
            onPick={() => pick(session, "strike", { card: card.id })}
          />
        </div>
      )}
    </div>
  );
}

function NewCard({ session, called }: ScreenProps & { called?: string }) {
  useMemo(() => {
    if (called) cardDraft(session).name.value = called;
  }, [called]);

  async function sent(taken: Promise<boolean>, name: string) {
    closePanel();
    if (!session.online.peek()) toast(t("The card will be added when you are back online."));
    if (await taken) toast(t("“{name}” is in the notebook.", { name }));
  }

  return <CardForm session={session} onSent={sent} onCancel={closePanel} />;
}

function OldCard({ session, id }: ScreenProps & { id: string }) {
  useFreshReading(session);
  const card = cardsOf(session).find((each) => each.id === id);
  const removed = session.cards.value.find((each) => each.id === id);
  const shown = card ?? (removed && { ...removed, mentions: [], facts: [], known: [] });
  if (shown) return <Shown session={session} card={shown} />;
  return lastRead(session) && <p>{t("This card is no longer in the notebook.")}</p>;
}

export default function CardPanel({ session, id, called }: ScreenProps & { id?: string; called?: string }) {
  return id ? <OldCard key={id} session={session} id={id} /> : <NewCard session={session} called={called} />;
}
