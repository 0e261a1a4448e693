import { useSignal } from "@preact/signals";
import { Bell, BellOff, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { language, phrase, t } from "../../language/translate";
import type { ListedAddress, Notices } from "../../protocol/types.gen";
import { Button, IconButton } from "../../ui/Button";
import { TextField } from "../../ui/fields/TextField";
import { announce } from "../../ui/messages";
import { Problem } from "../../ui/problems";
import { rich } from "../../ui/text/rich";
import type { ScreenProps } from "../screens";
import { useAddresses } from "./addresses";
import { keepRenewed, obstacle, ownDigest, subscribe } from "./push";
import { noteWorking } from "./watch";
import "./notices.css";

type Props = ReturnType<typeof useAddresses> & { notices: Notices };

const SERVICES = {
  discord: {
    name: "Discord",
    how: phrase(
      "Edit the channel, then Integrations, Webhooks, Copy Webhook URL. For a forum channel, add ?thread_id= and a post’s id.",
    ),
  },
  slack: { name: "Slack", how: phrase("Add an incoming webhook to the channel, and copy its URL.") },
  ntfy: {
    name: "ntfy",
    how: phrase("Subscribe in its app to a topic that nobody would guess, and give its URL."),
  },
};
const ADDED = phrase("Turn notices are on. A first one is on its way.");

function ThisBrowser({ notices, add, remove, own, table }: Props & { table: string; own?: ListedAddress }) {
  const reason = notices.services.includes("push")
    ? obstacle()
    : t("This server’s host has switched these off.");
  const on = own && !own.refused;
  async function toggle() {
    if (on) await remove(own.id);
    else if (await add(() => subscribe(notices.push_key, own !== undefined))) {
      announce(t(ADDED));
      await keepRenewed(table);
    }
  }
  return (
    <section class="field notices-part">
      <h3>{t("On this device")}</h3>
      <p class="caption">
        {reason ?? (on ? t("On. Notices come even while this page is closed.") : t("Off."))}
      </p>
      {!reason && (
        <Button icon={on ? BellOff : Bell} onClick={toggle}>
          {on ? t("Stop notices here") : t("Notify me here")}
        </Button>
      )}
    </section>
  );
}

function NewAddress({ notices, add }: Props) {
  const url = useSignal("");
  const everyone = useSignal(false);
  const services = notices.services.filter((each) => each !== "push").map((each) => SERVICES[each]);
  if (services.length === 0) return null;
  async function submit(event: Event) {
    event.preventDefault();
    if (!(await add(() => ({ url: url.value, everyone: everyone.value })))) return;
    url.value = "";
    announce(t(ADDED));
  }
  const names = new Intl.ListFormat(language.value, { type: "disjunction" }).format(
    services.map(({ name }) => name),
  );
  return (
    <form class="field notices-part" onSubmit={submit}>
      <h3>{rich(t("In {services}"), { services: <span translate={false}>{names}</span> })}</h3>
      <div class="one-line">
        <TextField label={t("Webhook or topic address")} value={url} placeholder="https://" required />
        <Button type="submit">{t("Add")}</Button>
      </div>
      <label class="notices-everyone">
        <input
          type="checkbox"
          checked={everyone.value}
          onChange={(event) => {
            everyone.value = event.currentTarget.checked;
          }}
        />
        {t("For everyone’s turns, not only mine")}
      </label>
      <details class="notices-help">
        <summary>{t("Where do I find the address?")}</summary>
        {services.map(({ name, how }) => (
          <p key={name} class="caption">
            <strong>{name}.</strong> {t(how)}
          </p>
        ))}
        <p class="caption">
          {t("Whoever reads that channel or topic can follow a notice’s link and watch.")}
        </p>
      </details>
    </form>
  );
}

function Listed({ address, remove }: { address: ListedAddress; remove: Props["remove"] }) {
  const { service, ending } = address;
  const name =
    service === "push"
      ? t("A browser, ending in {ending}", { ending })
      : t("{service}, ending in {ending}", { service: SERVICES[service].name, ending });
  return (
    <li>
      <div class="notices-address">
        {name}
        <span class={address.refused ? "problem" : "caption"}>
          {address.refused
            ? t("Stopped: the service turned a notice away ({reason}). Add the address again to retry.", {
                reason: address.refused,
              })
            : address.everyone
              ? t("Everyone’s turns")
              : t("Your turns")}
        </span>
      </div>
      <IconButton
        icon={X}
        label={t("Remove {name}", { name })}
        repeats={false}
        onClick={() => remove(address.id)}
      />
    </li>
  );
}

export default function NoticesPanel({ session }: ScreenProps) {
  const addresses = useAddresses(session);
  const { notices, problem } = addresses;
  const digest = useSignal<string | null>(null);
  useEffect(() => {
    ownDigest()
      .catch(() => null)
      .then((found) => {
        digest.value = found;
      });
  }, [notices]);
  const own = notices?.addresses.find(({ id }) => digest.value && id.endsWith(digest.value));
  useEffect(() => {
    if (notices) noteWorking(session, notices, !!own);
  }, [session, notices, own]);
  const others = notices?.addresses.filter((address) => address !== own || address.refused) ?? [];
  return (
    <>
      <p>
        {t(
          "Get one notice when the table has been waiting for you a little while, or when someone nudges you.",
        )}
      </p>
      {notices && <ThisBrowser {...addresses} notices={notices} own={own} table={session.table} />}
      {notices && <NewAddress {...addresses} notices={notices} />}
      <Problem text={problem} />
      {others.length > 0 && (
        <ul class="lines" aria-label={t("Where notices go")}>
          {others.map((address) => (
            <Listed key={address.id} address={address} remove={addresses.remove} />
          ))}
        </ul>
      )}
    </>
  );
}
