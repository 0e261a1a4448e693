import { CloudOff, Globe, Hourglass, Laptop, type LucideIcon, RotateCw, Wifi } from "lucide-preact";
import { type ComponentChildren, Fragment } from "preact";
import { t } from "../language/translate";
import type { TunnelStatus } from "../protocol/types.gen";
import { Button } from "../ui/Button";
import { Problem, useRequest } from "../ui/problems";
import { useServer } from "../ui/serverInfo";
import { rich } from "../ui/text/rich";
import { act } from "./overview";

interface CardProps {
  icon: LucideIcon;
  title: string;
  tone?: "open" | "failed";
  children: ComponentChildren;
}

function Card({ icon: Icon, title, tone, children }: CardProps) {
  return (
    <section class="card stack host-reach" data-tone={tone} aria-live="polite">
      <h2>
        <Icon size={22} /> {title}
      </h2>
      {children}
    </section>
  );
}

/** What the tunnel's program said. It may name a page at which to install it or to allow it. */
function Output({ text }: { text: string }) {
  return (
    <p class="host-output">
      {text.split(/ (https:\/\/\S+)/).map((part, index) =>
        index % 2 ? (
          <Fragment key={part}>
            {" "}
            <a href={part} target="_blank" rel="noreferrer">
              {part}
            </a>
          </Fragment>
        ) : (
          part
        ),
      )}
    </p>
  );
}

function Failed({ message }: TunnelStatus) {
  const { run, busy, problem } = useRequest();
  return (
    <Card icon={CloudOff} title={t("Friends elsewhere cannot connect")} tone="failed">
      <Output text={message} />
      <p>{t("Play on this computer goes on, and nothing is lost.")}</p>
      <Button icon={RotateCw} aria-busy={busy.value} onClick={() => run(() => act("tunnel"))}>
        {t("Try again")}
      </Button>
      <Problem text={problem.value} />
    </Card>
  );
}

/** Who can open this server's invitations just now. */
export function Reach({ tunnel }: { tunnel: TunnelStatus | null }) {
  const server = useServer();
  if (tunnel?.state === "failed") return <Failed {...tunnel} />;
  if (tunnel?.state === "starting") {
    return (
      <Card icon={Hourglass} title={t("Opening a tunnel…")}>
        {tunnel.message ? (
          <Output text={tunnel.message} />
        ) : (
          <p>{t("Wait for it before you invite anyone.")}</p>
        )}
      </Card>
    );
  }
  if (!server) return null;
  const address = server.address && <p class="host-output">{server.address}</p>;
  if (tunnel || server.reach === "anyone") {
    return (
      <Card icon={Globe} title={t("Friends anywhere can join")} tone="open">
        {address}
        {tunnel && (
          <p>
            {tunnel.lasting
              ? t("Shared through {program}. The address stays the same, so old links keep working.", {
                  program: tunnel.program,
                })
              : t("Shared through {program}. The address is new each time, so send the invitation again.", {
                  program: tunnel.program,
                })}
          </p>
        )}
      </Card>
    );
  }
  const near = server.reach === "network";
  return (
    <Card
      icon={near ? Wifi : Laptop}
      title={near ? t("Anyone on this network can join") : t("Only this computer can join")}
    >
      {address}
      <p>
        {rich(t("For friends elsewhere, start the server with {option}."), { option: <code>--share</code> })}
      </p>
      {!near && (
        <p>{rich(t("For phones on your Wi-Fi, start it with {option}."), { option: <code>--lan</code> })}</p>
      )}
    </Card>
  );
}
