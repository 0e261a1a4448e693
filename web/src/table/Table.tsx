import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { t } from "../language/translate";
import { Boundary } from "../ui/Boundary";
import { DialogTools } from "../ui/Dialog";
import { dockSlot } from "../ui/Dock";
import { lazy } from "../ui/lazy";
import { phone } from "../ui/media";
import { useAttention } from "./attention";
import { Dialogs } from "./dialogs/Dialogs";
import { Banners } from "./frame/Banners";
import { Header, PauseButton } from "./frame/Header";
import { MainActions } from "./frame/MainActions";
import { NowLine } from "./frame/NowLine";
import { HandOver } from "./HandOver";
import { useNoticeWatch } from "./notices/watch";
import type { TableProps } from "./screens";
import { Story, StoryBar } from "./story/Story";
import { useLastSeen } from "./story/seen";
import "./table.css";
import "./frame/header.css";
import "./frame/phone.css";

const Lobby = lazy(async () => (await import("./seats/Lobby")).Lobby);

function setDockSlot(element: HTMLElement | null) {
  dockSlot.value = element;
}

export function Table({ session, screens }: TableProps) {
  useAttention(session);
  useLastSeen(session);
  useNoticeWatch(session);
  const pause = useMemo(() => <PauseButton session={session} />, [session]);
  const you = session.you.value;
  // Tells tests which change the page shows. As a signal, it updates the attribute without a render.
  const seq = useComputed(() => (session.loaded.value ? session.seq.value : 0));
  return (
    <DialogTools.Provider value={pause}>
      <div class="table" data-seq={seq}>
        <Header session={session} />
        <main class="table-main">
          <NowLine session={session} screens={screens}>
            {!phone.value && <MainActions key={you} session={session} screens={screens} />}
          </NowLine>
          <div class="table-play">
            {screens?.Rail && !phone.value && (
              <section
                class="table-rail"
                aria-label={screens.railTitle ? t(screens.railTitle) : t("The game")}
              >
                <Boundary>
                  <screens.Rail key={you} session={session} />
                </Boundary>
              </section>
            )}
            <div class="table-board">
              <Banners session={session} />
              <div class="table-surface">
                <Boundary>
                  {screens ? <screens.Board session={session} /> : <Lobby session={session} />}
                </Boundary>
              </div>
            </div>
          </div>
          {phone.value && (
            <div class="dock">
              <div class="dock-content">
                <Boundary>{screens?.Dock && <screens.Dock key={you} session={session} />}</Boundary>
              </div>
              <div class="dock-slot" ref={setDockSlot} />
              <MainActions key={you} session={session} screens={screens} />
            </div>
          )}
        </main>
        {phone.value ? (
          <StoryBar session={session} screens={screens} />
        ) : (
          <aside class="card table-story" aria-label={t("The story so far")}>
            <Story session={session} screens={screens} />
          </aside>
        )}
      </div>
      <Dialogs session={session} screens={screens} />
      <HandOver session={session} />
    </DialogTools.Provider>
  );
}
