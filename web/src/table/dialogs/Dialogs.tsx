// biome-ignore-all lint/correctness/useJsxKeyInIterable: the pairs here are a title and a body, never a list

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t, tc } from "../../language/translate";
import { PromptForm } from "../../prompts/PromptForm";
import { Boundary } from "../../ui/Boundary";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";
import { cardsOf } from "../notebook/cards";
import { closePanel, openPanel, type Panel, panel } from "../panels";
import type { TableProps } from "../screens";
import { wordlessSteps } from "../story/scribing/narrating";
import { ChangeEntries } from "./ChangeEntries";
import { Sparks, StepRule } from "./Help";
import { Invitation, SeatLink } from "./Invitation";
import { JoinForm } from "./Join";
import { Moves, TableMenu } from "./Menu";
import { Safety } from "./Safety";
import { SeatMenu } from "./SeatMenu";
import { Settings } from "./Settings";
import { SharedDevice } from "./SharedDevice";

// The forms and menus are part of the first load, so that they also open while offline.
const NoticesPanel = lazy(async () => (await import("../notices/NoticesPanel")).default);
const StorybookPanel = lazy(async () => (await import("../../storybook/StorybookPanel")).default);
const CardPanel = lazy(async () => (await import("../notebook/CardPanel")).default);
const FillIn = lazy(async () => (await import("../story/scribing/FillIn")).default);
const StopForTonight = lazy(async () => (await import("../evening/StopForTonight")).default);
const GoOn = lazy(async () => (await import("../sequel/GoOn")).GoOn);
const Replay = lazy(async () => (await import("../../storybook/Replay")).default);

/** It outlives its prompt, so that another's move never takes away a half-written sentence. */
function PromptBody({ session, screens, open }: TableProps & { open: Extract<Panel, { name: "prompt" }> }) {
  const live = session.prompts.value.some((each) => each.id === open.prompt.id);
  const struck = session.struck.value;
  const known = useRef(struck);
  useLayoutEffect(() => {
    // The prompt as it last stood may quote what has just been struck. The drafts are kept.
    if (!live && struck.some(({ id }) => !known.current.some((each) => each.id === id))) closePanel();
    known.current = struck;
  }, [struck]);
  const Form = (!open.prompt.of_table && screens?.forms?.[open.prompt.action]) || PromptForm;
  const done = () => panel.peek() === open && closePanel();
  return <Form session={session} prompt={open.prompt} done={done} preset={open.preset} />;
}

function contentOf(open: Panel, { session, screens }: TableProps): [title: string, body: ComponentChildren] {
  const both = { session, screens };
  const Rail = screens?.Rail;
  switch (open.name) {
    case "prompt": {
      // Changed in place, since a form's `done` knows its panel by identity.
      open.prompt = session.prompts.value.find((each) => each.id === open.prompt.id) ?? open.prompt;
      return [open.prompt.title, <PromptBody key={open.prompt.id} {...both} open={open} />];
    }
    case "rule":
      return [session.topic.value || t("How this works"), <StepRule session={session} />];
    case "seat":
      return [
        session.seat(open.seat)?.name ?? t("An empty seat"),
        <SeatMenu session={session} id={open.seat} />,
      ];
    case "entry":
      return [t("Change the story"), <ChangeEntries session={session} ids={open.entries} />];
    case "card": {
      const card = [...session.cards.value, ...cardsOf(session)].find(({ id }) => id === open.id);
      return [
        open.id ? (card?.name ?? t("A card")) : t("A new card"),
        <CardPanel session={session} id={open.id} called={open.called} />,
      ];
    }
    case "menu":
      return [t("This table"), <TableMenu {...both} />];
    case "moves":
      return [t("Your moves"), <Moves {...both} />];
    case "settings":
      return [t("Table settings"), <Settings session={session} />];
    case "invite":
      return [tc("heading", "Invite your friends"), <Invitation session={session} />];
    case "join":
      return [t("Take a seat"), <JoinForm session={session} />];
    case "seatLink":
      return [t("Your private seat link"), <SeatLink session={session} />];
    case "safety":
      return [t("Things to leave out"), <Safety session={session} />];
    case "sparks":
      return [t("Stuck?"), <Sparks session={session} />];
    case "device":
      return [t("Share this device"), <SharedDevice session={session} />];
    case "rail":
      return [screens?.railTitle ? t(screens.railTitle) : t("The game"), Rail && <Rail session={session} />];
    case "notices":
      return [t("Turn notices"), <NoticesPanel session={session} />];
    case "storybook":
      return [
        t("The storybook"),
        <StorybookPanel
          session={session}
          wordless={wordlessSteps(session).length}
          open={(name) => openPanel({ name })}
        />,
      ];
    case "evening":
      return [t("Stop for tonight"), <StopForTonight session={session} />];
    case "sequel":
      return [t("Go on in this world"), <GoOn {...both} />];
    case "fillIn":
      return [t("Fill in the story"), <FillIn {...both} />];
    case "replay":
      return [t("Replay"), screens && <Replay session={session} screens={screens} />];
  }
}

export function Dialogs(props: TableProps) {
  const open = panel.value;
  const you = props.session.you.value;
  const shownFor = useRef(you);
  useLayoutEffect(() => {
    if (you !== shownFor.current) closePanel();
    shownFor.current = you;
  }, [you]);
  if (!open) return null;
  const [title, body] = contentOf(open, props);
  return (
    <Dialog
      key={open.name}
      title={title}
      wide={open.name === "replay" || open.name === "fillIn"}
      onClose={closePanel}
    >
      <Boundary>{body}</Boundary>
    </Dialog>
  );
}
