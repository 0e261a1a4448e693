import { useSignal } from "@preact/signals";
import {
  BookOpen,
  BookText,
  Feather,
  FileCode,
  FileText,
  FolderArchive,
  History,
  Image,
  type LucideIcon,
  PenTool,
  Save,
} from "lucide-preact";
import { phrase, t, tn } from "../language/translate";
import { messageOf, respond, url } from "../sync/http";
import { Button } from "../ui/Button";
import { announce } from "../ui/messages";
import { Problem } from "../ui/problems";
import type { ScreenProps } from "../ui/props";
import { saveFile } from "../ui/share/saveFile";
import "./storybook.css";

interface Format {
  ending: string;
  icon: LucideIcon;
  title: string;
  about: string;
}

const KEEPSAKES: Format[] = [
  { ending: "pdf", icon: BookText, title: phrase("PDF book"), about: phrase("Typeset in A5, to print") },
  { ending: "html", icon: FileCode, title: phrase("Web page"), about: phrase("One file that opens offline") },
  { ending: "md", icon: FileText, title: phrase("Markdown"), about: phrase("The words alone") },
  {
    ending: "zip",
    icon: FolderArchive,
    title: phrase("Obsidian vault"),
    about: phrase("Linked notes and pictures, zipped"),
  },
  { ending: "png", icon: Image, title: phrase("Poster"), about: phrase("The board, as a large PNG") },
  { ending: "svg", icon: PenTool, title: phrase("Vector picture"), about: phrase("The board, as SVG") },
];
const SAVE_FILE: Format = {
  ending: "json",
  icon: Save,
  title: phrase("Save file"),
  about: phrase("To go on elsewhere"),
};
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
      saveFile(await reply.blob(), name ? decodeURIComponent(name) : `${t("Storybook")}.${format.ending}`);
      problem.value = decodeURIComponent(reply.headers.get("x-hearthside-warning") ?? "");
      announce(t("{format}: downloaded.", { format: t(format.title) }));
    } catch (error) {
      problem.value = error instanceof TypeError ? t("The download broke off. Try again.") : messageOf(error);
    } finally {
      making.value = making.value.filter((each) => each !== format);
    }
  }

  return (
    <>
      <p>
        {session.ended.value
          ? t("The whole story, with its pictures. Table talk and anything struck are left out.")
          : t("The story so far, with its pictures. Table talk and anything struck are left out.")}
      </p>
      {seated && wordless > 0 && (
        <div class="book-wordless">
          <p>
            <b>{tn(wordless, "{count} step has no words yet.", "{count} steps have no words yet.")}</b>{" "}
            {t("A line for each makes the book your own, and everyone can write at once.")}
          </p>
          <Button icon={Feather} onClick={() => open("fillIn")}>
            {t("Fill in the story")}
          </Button>
        </div>
      )}
      <div class="book-read">
        <a class="button primary" href={url(path("html"))} target="_blank" rel="noreferrer">
          <BookOpen size={20} /> {t("Read the book")}
        </a>
        {session.started.value && (
          <Button icon={History} onClick={() => open("replay")}>
            {t("Replay")}
          </Button>
        )}
      </div>
      <h3 class="eyebrow ruled">{t("Download")}</h3>
      <ul class="book-formats">
        {[...KEEPSAKES, ...(seated ? [SAVE_FILE] : [])].map((format) => {
          const busy = making.value.includes(format);
          return (
            <li key={format.ending}>
              <button type="button" aria-busy={busy} onClick={() => download(format)}>
                <format.icon size={22} />
                <b>{t(format.title)}</b>
                <span class="caption">{busy ? t("Making it…") : t(format.about)}</span>
              </button>
            </li>
          );
        })}
      </ul>
      <Problem text={problem.value} />
      <p class="caption">
        {seated
          ? t(
              "The save file opens from the home page of any Hearthside server. It holds the table talk too, but no seat’s link and no sealed hand.",
            )
          : t("Whoever has a seat can also download a save file here, to move the game to another server.")}
      </p>
    </>
  );
}
