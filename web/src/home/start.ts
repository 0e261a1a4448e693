import { ENGLISH } from "../language/translate";
import type { CreatedTable, GameCard, NewSeat, Sheet, Snapshot } from "../protocol/types.gen";
import { request, url } from "../sync/http";
import { passphraseHeader } from "../sync/passphrase";
import { askForSeat, withStableIds } from "../sync/seats/joining";
import { holdSeat, seatsAreUnsaved } from "../sync/seats/seatTokens";
import type { Values } from "../sync/session";

const TRIAL_SEATS = 3;

export interface TablePlan {
  game: GameCard;
  player: NewSeat;
  title: string;
  options: Values;
  trial: boolean;
  language: string;
  sheet?: Sheet;
}

/** Makes a table, sits down at it and gives the link to open. After a failure, the same plan goes on with the same table. */
export function startTable(plan: TablePlan): Promise<string> {
  const { game, player, title, options, trial, sheet, language } = plan;
  const cards = sheet ? [checksum(JSON.stringify(sheet))] : [];
  // An attempt that release 1.0.0 stored names no language.
  const spoken = language === ENGLISH.code ? [] : [language];
  return withStableIds([game.id, title, options, trial, ...cards, ...spoken], async ({ id, token }) => {
    const body = {
      id,
      game: game.id,
      title: title.trim() || undefined,
      options,
      trial: trial || undefined,
      sheet,
      language,
    };
    const { table } = await request<CreatedTable>(sheet ? "api/sheet-tables" : "api/tables", {
      body,
      headers: passphraseHeader(),
    });
    const { seat } = await askForSeat(table, player, token);
    holdSeat(table, token, seat);
    if (trial) await startWithCompanions(table, token, game);
    // A seat that could not be stored goes to the next page in its link.
    return url(seatsAreUnsaved(table) ? `t/${table}#seat=${token}` : `t/${table}`);
  });
}

/** Tells one deck from another, without keeping either in the browser's storage. */
function checksum(text: string): number {
  return [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);
}

async function startWithCompanions(table: string, token: string, game: GameCard): Promise<void> {
  const path = `api/tables/${table}`;
  const seats = Math.min(Math.max(TRIAL_SEATS, game.min_seats), game.max_seats);
  for (let seated = 1; seated < seats; seated++) {
    await request(`${path}/commands`, {
      token,
      body: { id: `companion-${seated}`, action: "add_companion" },
    });
  }
  const { prompts } = await request<Snapshot>(path, { token });
  const start = prompts.find((prompt) => prompt.action === "start");
  if (start)
    await request(`${path}/commands`, { token, body: { id: "start", action: "start", prompt: start.id } });
}
