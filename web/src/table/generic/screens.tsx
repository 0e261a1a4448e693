/** The screens of a game that has none of its own. They are made from its view, its prompts and its board. */

import type { ComponentChildren } from "preact";
import { phrase } from "../../language/translate";
import { SharedMap } from "../../map/ui/SharedMap";
import { StillMap } from "../../map/ui/StillMap";
import type { Session } from "../../sync/session";
import { phone } from "../../ui/media";
import type { GameScreens, ScreenProps, StillProps } from "../screens";
import { useBoard } from "./board";
import { Facts } from "./Facts";
import { layoutOf } from "./layout";
import { movesOf } from "./moves";
import { EntryPieces, FaceUp, OthersHands, Supplies, YourHand } from "./Pieces";
import { YourMove } from "./YourMove";
import "./generic.css";

type Parts = Parameters<typeof Supplies>[0];

function partsOf(session: Session): Parts {
  return { session, seats: session.seats.value, layout: layoutOf(session.view.value) };
}

function Panel({ class: name, children }: { class: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be in reach of the keyboard
    <div class={name} tabIndex={0}>
      {children}
    </div>
  );
}

function Rest({ layout: { rest }, seats }: Parts) {
  return rest === undefined ? null : (
    <div class="card plain-facts">
      <Facts seats={seats} value={rest} />
    </div>
  );
}

/** The whole view but your hand. */
function Spread(parts: Parts) {
  const { rows, decks, rest } = parts.layout;
  return (
    <>
      <Supplies {...parts} />
      <FaceUp {...parts} />
      {!rows.length && rest === undefined && decks.some(({ left }) => left) && (
        <i class="card-back to-draw" />
      )}
      <Rest {...parts} />
      <OthersHands {...parts} />
    </>
  );
}

function Board({ session }: ScreenProps) {
  const parts = partsOf(session);
  const { rows, tracks } = parts.layout;
  const sheet = useBoard(session.board.value);
  const map = session.has_map.value;
  return (
    <div class="plain-board">
      {!map && (
        <Panel class="tabletop">
          <Spread {...parts} />
        </Panel>
      )}
      {map && phone.value && rows.length + tracks.length > 0 && (
        <Panel class="plain-strip">
          <Supplies {...parts} layout={{ ...parts.layout, decks: [] }} />
          <FaceUp {...parts} />
        </Panel>
      )}
      {map && <SharedMap session={session} sheet={sheet} />}
      {!phone.value && (
        <div key={session.you.value} class="plain-tray">
          <YourHand {...parts} />
          <YourMove session={session} />
        </div>
      )}
    </div>
  );
}

function Rail({ session }: ScreenProps) {
  return (
    <Panel class="plain-rail">
      <Spread {...partsOf(session)} />
    </Panel>
  );
}

function Dock({ session }: ScreenProps) {
  return <YourHand {...partsOf(session)} />;
}

function MainAction({ session }: ScreenProps) {
  return phone.value && <YourMove session={session} />;
}

function StillTabletop({ view, seats }: StillProps) {
  return (
    <Panel class="tabletop">
      <Spread layout={layoutOf(view)} seats={seats} />
    </Panel>
  );
}

function StillWithMap({ view, seats, marks, board }: StillProps) {
  const layout = layoutOf(view);
  const { rows, tracks, decks, hands } = layout;
  return (
    <div class="plain-still">
      {(rows.length + tracks.length + decks.length > 0 || hands) && (
        <Panel class="plain-rail">
          <Spread layout={layout} seats={seats} />
        </Panel>
      )}
      <StillMap marks={marks} sheet={useBoard(board)} />
    </div>
  );
}

export default {
  Board,
  Dock,
  EntryExtra: EntryPieces,
  railTitle: phrase("Game"),
  varying: (session) => {
    const map = session.has_map.value;
    const moves = movesOf(session);
    return {
      Rail: map ? Rail : undefined,
      Still: map ? StillWithMap : StillTabletop,
      // Without one, the table offers its storybook.
      MainAction: session.ended.value && !moves.length ? undefined : MainAction,
      offers: moves.map(({ prompt }) => prompt.action),
    };
  },
} satisfies GameScreens;
