import { Globe, Laptop, UserPlus, Wifi } from "lucide-preact";
import { url } from "../../sync/http";
import { Button } from "../../ui/Button";
import { type Reach, useGame, useInvitation, useServer } from "../../ui/serverInfo";
import { ShareLink } from "../../ui/share/ShareLink";
import type { ScreenProps } from "../screens";
import { pick } from "./MenuItem";

const REACHES = {
  machine: { Icon: Laptop, who: "Only this computer can open it." },
  network: { Icon: Wifi, who: "Anyone on this network can open it." },
  anyone: { Icon: Globe, who: "Anyone who has the link can open it." },
  unknown: { Icon: Globe, who: "Anyone who can reach this address can open it." },
};

function WhoCanOpen({ reach }: { reach: Reach }) {
  const { Icon, who } = REACHES[reach];
  if (useServer()?.shared && reach === "machine") {
    return (
      <p class="problem">
        The tunnel is not open, so only this computer can open this link.{" "}
        <a href={url("host")}>See the host page.</a>
      </p>
    );
  }
  return (
    <>
      <p class="reach">
        <Icon size={18} /> <b>{who}</b>
      </p>
      {reach === "machine" && (
        <p class="caption">
          For phones on your Wi-Fi, start the server again with <code>--lan</code>. This table will still be
          here.
        </p>
      )}
      {(reach === "machine" || reach === "network") && (
        <p class="caption">
          For friends elsewhere, start it with <code>--share</code>.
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
          ? "With this link anyone can watch, or knock and be let in."
          : "With this link anyone can sit down or watch. Nobody needs an account."}
      </p>
      <ShareLink link={invitation.link} label="The invitation">
        <WhoCanOpen reach={invitation.reach} />
      </ShareLink>
      {started && room && session.you.value && !session.ended.value && (
        <Button variant="soft" icon={UserPlus} onClick={() => pick(session, "add_companion")}>
          Add a stand-in
        </Button>
      )}
    </>
  );
}

export function SeatLink({ session }: ScreenProps) {
  const invitation = useInvitation(session.table);
  if (!invitation) return null;
  return (
    <>
      <p>
        Open this on your other device, or save it in a note to yourself. If the address changes, paste it at
        the new one. <b>Whoever has it can play as you and see your secrets</b>, so do not send it to the
        group.
      </p>
      <ShareLink link={`${invitation.link}#seat=${session.token.value}`} label="Your seat link">
        <WhoCanOpen reach={invitation.reach} />
      </ShareLink>
    </>
  );
}
