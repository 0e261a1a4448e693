import type { ComponentChildren } from "preact";
import { useArt } from "./art";
import "./your-tables.css";

interface Props {
  game: string;
  title: string;
  href: string;
  caption: string;
  note?: string;
  yourTurn?: boolean;
  children?: ComponentChildren;
}

export function TableCard({ game, title, href, caption, note, yourTurn, children }: Props) {
  const { Art, Thumb = Art } = useArt(game);
  return (
    <li class={yourTurn ? "card your-table yours" : "card your-table"}>
      <div class="your-table-art lit" aria-hidden="true">
        <Thumb />
      </div>
      <div>
        <h3>
          <a href={href} dir="auto">
            {title}
          </a>
        </h3>
        <p class="caption">{caption}</p>
        {note && <p class="caption">{note}</p>}
      </div>
      {children && <div class="your-table-foot">{children}</div>}
    </li>
  );
}
