import { useSignal } from "@preact/signals";
import { Dices, EyeOff, HandFist, Lock, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Prompt } from "../../../protocol/types.gen";
import { Avatar } from "../../../ui/Avatar";
import { Button, IconButton } from "../../../ui/Button";
import { Tiles } from "../forms/Tiles";
import { HAND_ICONS } from "../icons";
import { forgetPicker, pickerWasAskedFor, restoreFocus, setPicker } from "../screenState";
import { term } from "../terms";
import { type Hand, nameOf, type Table } from "../view";
import "./throws.css";

const HANDS = Object.keys(HAND_ICONS) as Hand[];

function anyHand(): Hand {
  const [chance = 0] = crypto.getRandomValues(new Uint32Array(1));
  return HANDS[chance % HANDS.length] ?? "rock";
}

export function HandPicker({ session, prompt }: { session: Table; prompt: Prompt }) {
  const open = session.view.value.throw;
  // On a shared device, whoever opens the picker again may not be the one who sealed.
  const hand = useSignal<string>(session.held.value.length > 1 ? "" : (open?.hand ?? ""));
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (pickerWasAskedFor())
      form.current?.querySelector<HTMLElement>(hand.peek() ? "input:checked" : "input")?.focus();
  }, []);

  function shut() {
    setPicker(session, false);
    restoreFocus();
  }

  async function seal(chosen: string) {
    shut();
    await session.send("throw", { hand: chosen }, prompt.id);
    forgetPicker();
  }

  const count = open?.throwers.length ?? 2;
  return (
    <form
      ref={form}
      class="haven-picker"
      aria-label="Your hand"
      onSubmit={(event) => {
        event.preventDefault();
        void seal(hand.value);
      }}
    >
      <div class="haven-picker-head">
        <h2>Your hand</h2>
        <span class="caption">
          <EyeOff size={15} /> Hidden until {count === 2 ? "both" : `all ${count}`} are in
        </span>
        <IconButton icon={X} label="Not yet" onClick={shut} />
      </div>
      <Tiles
        label="Your hand"
        hideLabel
        class="haven-hands"
        value={hand}
        options={HANDS.map((each) => ({ value: each, label: term("hands", each), icon: HAND_ICONS[each] }))}
      />
      <div class="haven-picker-foot">
        <Button icon={Dices} onClick={() => seal(anyHand())}>
          Pick for me
        </Button>
        <Button type="submit" variant="primary" icon={Lock}>
          Seal my {hand.value ? term("hands", hand.value) : "hand"}
        </Button>
      </div>
    </form>
  );
}

/** A fist for each thrower, which fills in once their hand is sealed. */
export function Fists({ session }: { session: Table }) {
  const open = session.view.value.throw;
  if (!open?.sealed.length) return null;
  return (
    <ul class="haven-fists card" aria-label="Hands">
      {open.throwers.map((seat) => {
        const sealed = open.sealed.includes(seat);
        return (
          <li key={seat} class={sealed ? "sealed" : ""}>
            <HandFist size={22} />
            <Avatar seat={session.seat(seat)} size={17} />
            <span class="visually-hidden">
              {nameOf(session, seat)}: {sealed ? "sealed" : "not yet"}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
