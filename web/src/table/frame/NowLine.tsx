import { BookOpen, PanelLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../../language/translate";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { phone } from "../../ui/media";
import { withNamesIsolated } from "../../ui/text/words";
import { openPanel } from "../panels";
import type { TableProps } from "../screens";

export function NowLine({ session, screens, children }: TableProps & { children: ComponentChildren }) {
  const awaited = session.awaited.value;
  const speaker = awaited.length === 1 ? session.seat(awaited[0]) : undefined;
  return (
    <section class="card now" aria-label={t("Now")}>
      {!phone.value && <Avatar seat={speaker} size={40} />}
      <div class="now-words">
        <h2>{withNamesIsolated(session.now.value)}</h2>
        {session.hint.value && <p>{withNamesIsolated(session.hint.value)}</p>}
      </div>
      {phone.value && screens?.Rail && (
        <Button variant="quiet" class="now-link" icon={PanelLeft} onClick={() => openPanel({ name: "rail" })}>
          {screens.railTitle ? t(screens.railTitle) : t("Game")}
        </Button>
      )}
      <Button variant="quiet" class="now-link" icon={BookOpen} onClick={() => openPanel({ name: "rule" })}>
        {phone.value ? t("Rule") : t("How this works")}
      </Button>
      {children}
    </section>
  );
}
