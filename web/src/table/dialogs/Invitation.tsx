import { Globe, Laptop, UserPlus, Wifi } from "lucide-preact";
import { Button } from "../../ui/Button";
import { type Reach, useGame, useInvitation } from "../../ui/serverInfo";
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
          For friends elsewhere, put it behind a tunnel or proxy and give that address as{" "}
          <code>--public-url</code>.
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
        Open this on your other device, or keep it in case you lose this one.{" "}
        <b>Whoever has it can play as you and see your secrets</b>, so do not send it to the group.
      </p>
      <ShareLink link={`${invitation.link}#seat=${session.token.value}`} label="Your seat link">
        <WhoCanOpen reach={invitation.reach} />
      </ShareLink>
    </>
  );
}
