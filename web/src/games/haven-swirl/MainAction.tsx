/** The one main button for the step at hand, and at most one lesser way. */

import * as lucide from "lucide-preact";
import type { Prompt } from "../../protocol/types.gen";
import type { Values } from "../../sync/session";
import { openPanel, openPrompt } from "../../table/panels";
import type { ScreenProps } from "../../table/screens";
import { Button } from "../../ui/Button";
import { ACTIVITIES } from "./activities";
import { sectorToClaim } from "./board/StepOverlays";
import {
  decidesWhenToThrow,
  pickerIsOpen,
  putRevealAway,
  replayPutAway,
  restoreFocus,
  setPicker,
  shown,
  sketching,
} from "./screenState";
import { term } from "./terms";
import type { Result, Table } from "./view";
import type { Drawing, View } from "./view.gen";

interface Offer {
  label: string;
  icon?: lucide.LucideIcon;
  press: () => void;
  primary?: boolean;
  class?: string;
  /** The action that it answers, so that the button is disabled while that is being sent. */
  action?: string;
}

const FORM_ICONS: Record<string, lucide.LucideIcon> = {
  create_character: lucide.UserPen,
  order_arrivals: lucide.ListOrdered,
  choose_encounter: lucide.Users,
  frame: lucide.Feather,
  conclude: lucide.Check,
  tell_effect: lucide.Feather,
  reminisce: lucide.Feather,
  epilogue: lucide.Feather,
};

const DONE: Record<Drawing["subject"], string> = {
  common_room: "Done: the common room",
  room: "Done: my room",
  workplace: "Done: my workplace",
  resource: "Done: my resource",
  practice: "Done drawing",
};

const EFFECTS: Record<Result, string> = {
  win: "Tell what you gained",
  tie: "Tell the gain and the cost",
  lose: "Tell what it cost you",
};

function opening(prompt: Prompt, label = prompt.title): Offer {
  return {
    label,
    icon: FORM_ICONS[prompt.action],
    action: prompt.action,
    primary: true,
    press: () => openPrompt(prompt),
  };
}

function sending(session: Table, prompt: Prompt, values: Values) {
  return {
    action: prompt.action,
    primary: true,
    press: () => void session.send(prompt.action, values, prompt.id).then(restoreFocus),
  };
}

function telling(session: Table): Offer | undefined {
  const prompt = session.prompts.value.find((each) => each.needed && each.action in FORM_ICONS);
  const result = session.view.value.reveal?.results[session.you.value ?? ""];
  return (
    prompt && opening(prompt, prompt.action === "tell_effect" && result ? EFFECTS[result] : prompt.title)
  );
}

function throwing(session: Table, prompt: Prompt): Offer[] {
  const sealed = session.view.value.throw?.hand || session.sending("throw");
  const press = () => setPicker(session, true);
  const conclude = session.prompt("conclude");
  const lesser = conclude ? [{ ...opening(conclude, "No throw"), icon: undefined, primary: false }] : [];
  if (sealed) return [...lesser, { label: "Sealed. Change it?", icon: lucide.Lock, press }];
  if (!prompt.needed) return [{ label: "Seal a hand ahead", icon: lucide.HandFist, press }];
  const label = decidesWhenToThrow(session) ? "It’s in doubt: throw" : "Pick a hand";
  return [...lesser, { label, icon: lucide.HandFist, primary: true, press }];
}

function findDrawing(session: Table): Offer[] {
  const { activity, month } = session.view.value;
  if (activity?.kind !== "explore" || !activity.result || sketching.value === month) return [];
  const press = () => {
    sketching.value = month;
    putRevealAway();
    restoreFocus();
  };
  return [{ label: "Draw the find", icon: lucide.Pencil, press }];
}

function lookingBack(): Offer {
  const press = () => {
    replayPutAway.value = !replayPutAway.value;
  };
  return replayPutAway.value
    ? { label: "Replay", icon: lucide.History, press }
    : { label: "The map", icon: lucide.Map, press };
}

/** While the hands are on show, whatever the player does next also puts them away. */
function afterReveal(session: Table, beating: boolean): Offer[] {
  if (beating) return [{ label: "One, two, three…", icon: lucide.HandFist, primary: true, press: () => {} }];
  const tell = telling(session);
  if (tell && session.view.value.reading?.fresh) return [...findDrawing(session), tell];
  if (session.view.value.drawing)
    return [{ label: "Draw it", icon: lucide.Pencil, primary: true, press: putRevealAway }];
  if (!session.prompts.value.some((prompt) => prompt.needed)) {
    return [{ label: "Back to the map", icon: lucide.Map, press: putRevealAway }];
  }
  return offers(session).map((offer) => ({
    ...offer,
    press() {
      putRevealAway();
      offer.press();
    },
  }));
}

function offers(session: Table): Offer[] {
  const view = session.view.value;
  const tell = telling(session);
  if (pickerIsOpen(session)) return [];
  if (
    view.phase === "retrospective" &&
    !["add_to_map", "claim_sector", "throw"].some((action) => session.prompt(action))
  ) {
    return tell ? [lookingBack(), tell] : [lookingBack()];
  }
  if (tell) return [...findDrawing(session), tell];
  const [draw, claim, hand] = ["add_to_map", "claim_sector", "throw"].map((action) => session.prompt(action));
  if (hand) return throwing(session, hand);
  if (draw && view.drawing) {
    const caption = session.stepDraft(draw, "caption").value.trim();
    return [
      { label: "Caption", icon: lucide.Tag, action: draw.action, press: () => openPrompt(draw) },
      {
        label: DONE[view.drawing.subject],
        icon: lucide.Check,
        ...sending(session, draw, caption ? { caption } : {}),
      },
    ];
  }
  const sector = claim && sectorToClaim(claim);
  if (claim && sector) {
    const label = view.sectors[Number(sector.value)]?.length ? "Take on this arm" : "Claim this arm";
    return [{ label, icon: lucide.Flag, ...sending(session, claim, { sector: sector.value }) }];
  }
  if (view.phase === "ended") {
    return [
      { label: "Replay", icon: lucide.History, press: () => openPanel({ name: "replay" }) },
      {
        label: "Open the storybook",
        icon: lucide.BookOpen,
        primary: true,
        press: () => openPanel({ name: "storybook" }),
      },
    ];
  }
  const choices = ACTIVITIES.flatMap(({ kind, action, icon }) => {
    const prompt = session.prompt(action);
    return prompt ? [{ ...opening(prompt, term("activities", kind)), icon, class: "haven-choice" }] : [];
  });
  return choices.map((choice, number) => ({ ...choice, primary: number === 0 }));
}

export function MainAction({ session }: ScreenProps<View>) {
  const offered = shown.value ? afterReveal(session, shown.value.beating) : offers(session);
  if (!offered.length) return null;
  return (
    <div class="haven-main" tabIndex={-1}>
      {offered.map(({ label, icon, press, primary, class: className, action }, number) => {
        const busy = action !== undefined && session.sending(action);
        return (
          // The main button stays the same element, so that it keeps the keyboard's focus from step to step.
          <Button
            key={primary ? "main" : number}
            variant={primary ? "primary" : "plain"}
            class={className}
            icon={icon}
            aria-disabled={busy}
            onClick={() => busy || press()}
          >
            {label}
          </Button>
        );
      })}
    </div>
  );
}
