import { useId } from "preact/hooks";
import { t } from "../../language/translate";
import "./tokens.css";

/** A row of tokens, to go beside their number. */
export function Coins({ count, colour }: { count: number; colour?: string }) {
  return (
    <span class="haze-coins" aria-hidden="true">
      {Array.from({ length: count }, (_, n) => (
        <span key={n} class="haze-coin" style={{ background: colour }} />
      ))}
    </span>
  );
}

// biome-ignore format: a row of the heap to a line
const HEAP: [x: number, y: number][] = [
  [100, 62], [72, 60], [128, 60], [86, 46], [114, 46], [48, 56], [152, 56], [60, 43], [140, 43],
  [100, 33], [74, 30], [126, 30], [36, 48], [164, 48], [88, 19], [113, 18],
];

export function Bowl({ tokens }: { tokens: number }) {
  const opening = useId();
  return (
    <svg class="haze-bowl" viewBox="0 0 200 124" aria-hidden="true" data-haze="bowl">
      <clipPath id={opening}>
        <path d="M10-200V50a90 22 0 0 0 180 0V-200z" />
      </clipPath>
      <ellipse cx="100" cy="115" rx="62" ry="7" fill="#4a3214" opacity=".16" />
      <g stroke="#2e2419" stroke-width="2.5" stroke-linejoin="round">
        <path d="M10 50c2 32 26 52 58 58l2 7h60l2-7c32-6 56-26 58-58z" fill="#6f9a9b" />
        <ellipse cx="100" cy="50" rx="90" ry="22" fill="#f3e7cc" />
      </g>
      <path
        d="M30 78q70 32 140 0"
        fill="none"
        stroke="#fffbf2"
        stroke-width="5"
        stroke-linecap="round"
        stroke-dasharray="0 14.4"
      />
      <g clip-path={`url(#${opening})`}>
        {HEAP.slice(0, tokens)
          .map(([x, y], n) => (
            <g key={n} class="haze-heaped" style={{ "--n": n }}>
              <circle cx={x} cy={y} r="15" fill="#edbe55" stroke="#7a5a12" stroke-width="1.6" />
              <circle cx={x} cy={y} r="9.5" fill="none" stroke="#c4942c" stroke-width="1.4" />
            </g>
          ))
          .toReversed()}
      </g>
      <path d="M10 50a90 22 0 0 0 180 0" fill="none" stroke="#2e2419" stroke-width="2.5" />
    </svg>
  );
}

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** `beat` delays the landing, so that rolls are seen one after another. */
export function Dice({ faces, beat = 0 }: { faces: readonly number[]; beat?: number }) {
  return (
    <span class="haze-dice" role="img" aria-label={t("Rolled {faces}", { faces: faces.join(", ") })}>
      {faces.map((face, n) => (
        <svg key={n} viewBox="0 0 30 30" style={{ "--n": beat + n * 0.3 }} aria-hidden="true">
          <rect
            x="1"
            y="1"
            width="28"
            height="28"
            rx="7"
            fill="#fffbf2"
            stroke="#2e2419"
            stroke-width="1.5"
          />
          {PIPS[face - 1]?.map((pip) => (
            <circle
              key={pip}
              cx={8 + (pip % 3) * 7}
              cy={8 + Math.floor(pip / 3) * 7}
              r="2.5"
              fill="#2e2419"
            />
          ))}
        </svg>
      ))}
    </span>
  );
}

export function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0);
}
