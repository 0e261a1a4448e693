import { phrase, t } from "../../language/translate";
import type { GameCardArt } from "../../table/screens";

const INK = "#2e2419";

interface NoteProps {
  place: string;
  colour: string;
  lines: string[];
  tokens: number;
}

function Note({ place, colour, lines, tokens }: NoteProps) {
  return (
    <g transform={place}>
      <rect y="3" width="164" height="80" rx="10" fill={INK} opacity=".1" />
      <rect width="164" height="60" rx="10" fill={colour} />
      <rect y="4" width="164" height="76" rx="9" fill="#fffbf2" />
      {lines.map((line, n) => (
        <text
          key={line}
          x="12"
          y={27 + n * 19}
          fill={INK}
          font-family="Fraunces"
          font-weight="600"
          font-size="15"
        >
          {line}
        </text>
      ))}
      {Array.from({ length: tokens }, (_, n) => (
        <circle key={n} cx={18 + n * 15} cy="64" r="6" fill="#edbe55" stroke="#7a5a12" />
      ))}
    </g>
  );
}

function Art() {
  return (
    <svg viewBox="0 0 424 236" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="424" height="236" fill="#e4e3ea" />
      <circle cx="352" cy="56" r="26" fill="#f7e6b8" />
      <path d="M0 170q60-70 130-30t140-34 154 14v116H0z" fill="#d3cde0" />
      <g stroke={INK} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
        <path d="M290 110l5-56h18l5 58z" fill="#fffbf2" />
        <path d="M291 54l13-19 13 19z" fill="#c96f4a" />
        <path d="M301 66h6v9h-6z" fill="#edbe55" />
        <path d="M232 46q7-7 12 0q5-7 12 0M256 28q5-5 9 0q4-5 9 0" fill="none" />
      </g>
      <path d="M0 205q90-44 190-14t234-26v71H0z" fill="#e9dde6" />
      <path
        d="M250 104h96M280 118h110M20 196h90M50 210h96"
        stroke="#fff"
        stroke-width="8"
        stroke-linecap="round"
        opacity=".6"
      />
      <path d="M120 100q10 66 130 70" fill="none" stroke="#5b476b" stroke-width="4.5" />
      <Note
        place="translate(26 34) rotate(-3)"
        colour="#1f66a8"
        lines={t("The lighthouse\nshines inland.").split("\n")}
        tokens={3}
      />
      <Note
        place="translate(232 130) rotate(2)"
        colour="#b4451f"
        lines={t("Something in the\nhills signals back.").split("\n")}
        tokens={2}
      />
      <rect x="112" y="137" width="84" height="26" rx="13" fill="#fffbf2" stroke="#b9aec2" />
      <text
        x="154"
        y="155"
        text-anchor="middle"
        fill="#5b476b"
        font-family="Caveat"
        font-weight="600"
        font-size="20"
      >
        {t("calls to")}
      </text>
    </svg>
  );
}

function Thumb() {
  const cards = [
    [6, 9, "#1f66a8"],
    [35, 22, "#b4451f"],
    [11, 41, "#45a386"],
  ] as const;
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true">
      <rect width="64" height="64" fill="#e4e3ea" />
      <path d="M18 17l29 13-24 19" fill="none" stroke="#5b476b" stroke-width="2" />
      {cards.map(([x, y, colour]) => (
        <g key={colour} transform={`translate(${x} ${y})`}>
          <rect width="24" height="10" rx="3" fill={colour} />
          <rect y="2.5" width="24" height="13" rx="2.5" fill="#fffbf2" />
          <circle cx="6" cy="10" r="2.4" fill="#edbe55" />
        </g>
      ))}
    </svg>
  );
}

export default {
  Art,
  Thumb,
  length: phrase("As long as you like"),
  playedWith: phrase("Tokens"),
} satisfies GameCardArt;
