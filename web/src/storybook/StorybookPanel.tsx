import { useSignal } from "@preact/signals";
import {
  BookOpen,
  BookText,
  Feather,
  FileCode,
  FileText,
  History,
  Image,
  type LucideIcon,
  PenTool,
  Save,
} from "lucide-preact";
import { messageOf, respond, url } from "../sync/http";
import { Button } from "../ui/Button";
import { announce } from "../ui/messages";
import { Problem } from "../ui/problems";
import type { ScreenProps } from "../ui/props";
import { saveFile } from "../ui/saveFile";
import "./storybook.css";

interface Format {
  ending: string;
  icon: LucideIcon;
  title: string;
  about: string;
}

const KEEPSAKES: Format[] = [
  { ending: "pdf", icon: BookText, title: "PDF book", about: "Typeset in A5, to print" },
  { ending: "html", icon: FileCode, title: "Web page", about: "One file that opens offline" },
  { ending: "md", icon: FileText, title: "Markdown", about: "The words alone" },
  { ending: "png", icon: Image, title: "Poster", about: "The board, as a large PNG" },
  { ending: "svg", icon: PenTool, title: "Drawing", about: "The board, as SVG" },
];
const SAVE_FILE: Format = { ending: "json", icon: Save, title: "Save file", about: "To go on elsewhere" };
const TIMEOUT_MS = 600_000;

interface Props extends ScreenProps {
  /** How many steps nobody has written about. */
  wordless: number;
  open(panel: "replay" | "fillIn"): void;
}

export default function StorybookPanel({ session, wordless, open }: Props) {
  const making = useSignal<readonly Format[]>([]);
  const problem = useSignal("");
  const path = (ending: string) => `api/tables/${session.table}/export.${ending}`;
  const seated = session.you.value !== null;

  async function download(format: Format) {
    if (making.value.includes(format)) return;
    making.value = [...making.value, format];
    problem.value = "";
    try {
      const reply = await respond(path(format.ending), { token: session.token.value, timeout: TIMEOUT_MS });
      const name = reply.headers.get("content-disposition")?.split("UTF-8''")[1];
      saveFile(await reply.blob(), name ? decodeURIComponent(name) : `Storybook.${format.ending}`);
      problem.value = decodeURIComponent(reply.headers.get("x-hearthside-warning") ?? "");
      announce(`${format.title}: downloaded.`);
    } catch (error) {
      problem.value = error instanceof TypeError ? "The download broke off. Try again." : messageOf(error);
    } finally {
      making.value = making.value.filter((each) => each !== format);
    }
  }

  return (
    <>
      <p>
        {session.ended.value ? "The whole story" : "The story so far"}, with its pictures. Table talk and
        anything struck are left out.
      </p>
      {seated && wordless > 0 && (
        <div class="book-wordless">
          <p>
            <b>{wordless === 1 ? "1 step has no words yet." : `${wordless} steps have no words yet.`}</b> A
            line for each makes the book your own, and everyone can write at once.
          </p>
          <Button icon={Feather} onClick={() => open("fillIn")}>
            Fill in the story
          </Button>
        </div>
      )}
      <div class="book-read">
        <a class="button primary" href={url(path("html"))} target="_blank" rel="noreferrer">
          <BookOpen size={20} /> Read the book
        </a>
        {session.started.value && (
          <Button icon={History} onClick={() => open("replay")}>
            Replay
          </Button>
        )}
      </div>
      <h3 class="eyebrow ruled">Download</h3>
      <ul class="book-formats">
        {[...KEEPSAKES, ...(seated ? [SAVE_FILE] : [])].map((format) => {
          const busy = making.value.includes(format);
          return (
            <li key={format.ending}>
              <button type="button" aria-busy={busy} onClick={() => download(format)}>
                <format.icon size={22} />
                <b>{format.title}</b>
                <span class="caption">{busy ? "Making it…" : format.about}</span>
              </button>
            </li>
          );
        })}
      </ul>
      <Problem text={problem.value} />
      <p class="caption">
        {seated
          ? "The save file opens from the home page of any Hearthside server. It holds the table talk too, but no seat’s link and no sealed hand."
          : "Whoever has a seat can also download a save file here, to move the game to another server."}
      </p>
    </>
  );
}
