import { Globe, Laptop, UserPlus, Wifi } from "lucide-preact";
import { phrase, t } from "../../language/translate";
import { url } from "../../sync/http";
import { Button } from "../../ui/Button";
import { type Reach, useGame, useInvitation, useServer } from "../../ui/serverInfo";
import { ShareLink } from "../../ui/share/ShareLink";
import { rich } from "../../ui/text/rich";
import type { ScreenProps } from "../screens";
import { pick } from "./MenuItem";

const REACHES = {
  machine: { Icon: Laptop, who: phrase("Only this computer can open it.") },
  network: { Icon: Wifi, who: phrase("Anyone on this network can open it.") },
  anyone: { Icon: Globe, who: phrase("Anyone who has the link can open it.") },
  unknown: { Icon: Globe, who: phrase("Anyone who can reach this address can open it.") },
};

function WhoCanOpen({ reach }: { reach: Reach }) {
  const { Icon, who } = REACHES[reach];
  if (useServer()?.shared && reach === "machine") {
    return (
      <p class="problem">
        {t("The tunnel is not open, so only this computer can open this link.")}{" "}
        <a href={url("host")}>{t("See the host page.")}</a>
      </p>
    );
  }
  return (
    <>
      <p class="reach">
        <Icon size={18} /> <b>{t(who)}</b>
      </p>
      {reach === "machine" && (
        <p class="caption">
          {rich(
            t(
              "For phones on your Wi-Fi, start the server again with {option}. This table will still be here.",
            ),
            { option: <code>--lan</code> },
          )}
        </p>
      )}
      {(reach === "machine" || reach === "network") && (
        <p class="caption">
          {rich(t("For friends elsewhere, start it with {option}."), { option: <code>--share</code> })}
        </p>
      )}
    </>
  );
}

export function Invitation({ session }: ScreenProps) {
  const invitation = useInvitation(session.table);
  const most = useGame(session.game.value)?.max_seats ?? 0;
  const started = session.started.value;
  const room = session.seats.value.length < most;
  if (!invitation) return null;
  return (
    <>
      <p>
        {started
          ? t("With this link anyone can watch, or knock and be let in.")
          : t("With this link anyone can sit down or watch. Nobody needs an account.")}
      </p>
      <ShareLink link={invitation.link} label={t("The invitation")}>
        <WhoCanOpen reach={invitation.reach} />
      </ShareLink>
      {started && room && session.you.value && !session.ended.value && (
        <Button variant="soft" icon={UserPlus} onClick={() => pick(session, "add_companion")}>
          {t("Add a stand-in")}
        </Button>
      )}
    </>
  );
}

export function SeatLink({ session }: ScreenProps) {
  const invitation = useInvitation(session.table);
  // A page that opened offline has not heard from the server, and that may be when the link is wanted most.
  const link = invitation?.link ?? (session.online.value ? null : url(`t/${session.table}`));
  if (!link) return null;
  return (
    <>
      <p>
        {t(
          "Open this on your other device, or save it in a note to yourself. If the address changes, paste it at the new one.",
        )}{" "}
        <b>{t("Whoever has it can play as you and see your secrets, so do not send it to the group.")}</b>
      </p>
      <ShareLink link={`${link}#seat=${session.token.value}`} label={t("Your seat link")}>
        {invitation && <WhoCanOpen reach={invitation.reach} />}
      </ShareLink>
    </>
  );
}
