/** Which language the page speaks, and fetching its catalogue. */

import { type Catalogue, catalogue, ENGLISH } from "../language/translate";
import { recall, remember } from "../storage/stored";
import { type Refused, request, url } from "../sync/http";

const RETRY_AFTER = 5000;
/** A page in English is better than one that stays blank. */
const LONGEST_WAIT = 4000;

let wanted = ENGLISH.code;
let settled: Promise<void> = Promise.resolve();

async function load(code: string, done: () => void): Promise<void> {
  let again = false;
  const loaded =
    code === ENGLISH.code
      ? ENGLISH
      : await request<Catalogue>(`api/languages/${encodeURIComponent(code)}`, { cache: "no-cache" }).catch(
          (refusal: Refused) => {
            again = refusal.transient;
            return ENGLISH;
          },
        );
  if (code === wanted) catalogue.value = loaded;
  if (again) setTimeout(() => code === wanted && load(code, done), RETRY_AFTER);
  done();
}

/** Turns the page to a language, or to English while that cannot be fetched. Resolves when it may be shown. */
export function speak(code: string): Promise<void> {
  if (code !== wanted) {
    wanted = code;
    settled = new Promise((done) => {
      setTimeout(done, LONGEST_WAIT);
      load(code, done);
    });
  }
  return settled;
}

/** Away from a table: the link's language, the one last chosen here, or the server's match for the browser's. */
export function ownLanguage(): string {
  const linked = new URLSearchParams(location.search).get("language");
  return linked || recall<string>("language") || document.documentElement.lang;
}

export function chooseLanguage(code: string): void {
  remember("language", code);
  // The link's language would come back with a reload.
  const address = new URL(location.href);
  address.searchParams.delete("language");
  history.replaceState(history.state, "", address);
  speak(code);
}

/** The rules in the language of this page, which at a table need not be the browser's. */
export const rulesLink = (game: string) => url(`rules/${game}?language=${catalogue.value.code}`);
