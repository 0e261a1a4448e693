import { Pencil, SlidersHorizontal, Smartphone, UserPlus, X } from "lucide-preact";
import { t, tc } from "../../language/translate";
import { Mover } from "../../prompts/Fields";
import type { Field } from "../../protocol/types.gen";
import { Avatar } from "../../ui/Avatar";
import { Button, IconButton } from "../../ui/Button";
import { useGame } from "../../ui/serverInfo";
import { Invitation } from "../dialogs/Invitation";
import { JoinForm } from "../dialogs/Join";
import { openPanel, openPrompt } from "../panels";
import type { ScreenProps } from "../screens";
import { SeatLinkOffer } from "./SeatLinkOffer";
import { presenceOf, presenceWord } from "./Seats";
import "./lobby.css";

function inWords(field: Field, value: unknown): string {
  if (typeof value === "boolean") return value ? t("Yes") : t("No");
  return field.options?.find((option) => option.value === value)?.label ?? String(value);
}

function Circle({ session }: ScreenProps) {
  const seats = session.seats.value;
  const you = session.you.value;
  const most = useGame(session.game.value)?.max_seats ?? 0;
  const order = seats.map((seat) => seat.id);
  return (
    <section class="card stack">
      <h2>{t("Around the table")}</h2>
      {!seats.length && <p class="caption">{t("Nobody has sat down yet.")}</p>}
      <ol class="lobby-seats">
        {seats.map((seat, index) => (
          <li key={seat.id}>
            <Avatar seat={seat} size={32} />
            <p>
              <bdi>{seat.name}</bdi>{" "}
              <span class="caption">
                {seat.id === you ? t("you") : presenceWord(presenceOf(session, seat))}
              </span>
            </p>
            {you && seats.length > 1 && (
              <Mover
                order={order}
                index={index}
                label={seat.name}
                onOrder={(next) => session.command("reorder_seats", { order: next })}
              />
            )}
            {you && (
              <IconButton
                icon={seat.id === you ? Pencil : X}
                label={
                  seat.id === you ? t("Change your name or colour") : t("Remove {name}", { name: seat.name })
                }
                onClick={() => openPanel({ name: "seat", seat: seat.id })}
              />
            )}
          </li>
        ))}
      </ol>
      {you && seats.length < most && (
        <div class="form-buttons">
          <Button variant="soft" icon={UserPlus} onClick={() => session.command("add_companion")}>
            {t("Add a stand-in")}
          </Button>
          <Button variant="soft" icon={Smartphone} onClick={() => openPanel({ name: "device" })}>
            {t("Share this device")}
          </Button>
        </div>
      )}
    </section>
  );
}

function TheGame({ session }: ScreenProps) {
  const game = useGame(session.game.value);
  const change = session.prompt("set_options", { ofTable: true });
  if (!game) return null;
  return (
    <section class="card stack">
      <h2>{game.title}</h2>
      <p class="prose" dir="auto">
        {session.continues.value
          ? t(
              "This table goes on from “{title}”. Friends can still join. Remove the seat of anyone who stays away, and then begin.",
              { title: session.continues.value },
            )
          : session.blurb.value || game.blurb}
      </p>
      <dl class="lobby-options">
        {game.options.map((field) => (
          <div key={field.name}>
            <dt>{field.label}</dt>
            <dd>{inWords(field, session.options.value[field.name] ?? field.default)}</dd>
          </div>
        ))}
      </dl>
      {change && game.options.length > 0 && (
        <Button variant="soft" icon={SlidersHorizontal} onClick={() => openPrompt(change)}>
          {change.title}
        </Button>
      )}
    </section>
  );
}

export function Lobby({ session }: ScreenProps) {
  const seated = session.you.value !== null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be in reach of the keyboard
    <section class="lobby" aria-label={t("Before the start")} tabIndex={0}>
      <div class="stack">
        {session.continues.value && <TheGame session={session} />}
        {seated && <SeatLinkOffer session={session} />}
        {seated ? (
          <section class="card stack">
            <h2>{tc("heading", "Invite your friends")}</h2>
            <Invitation session={session} />
          </section>
        ) : (
          !session.pending.value && (
            <section class="card stack">
              <h2>{t("There is a seat for you")}</h2>
              <JoinForm session={session} />
            </section>
          )
        )}
      </div>
      <div class="stack">
        <Circle session={session} />
        {!session.continues.value && <TheGame session={session} />}
      </div>
    </section>
  );
}
