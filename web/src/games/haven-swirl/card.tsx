import { phrase } from "../../language/translate";
import type { GameCardArt } from "../../table/screens";
import { arm, ring } from "./board/geometry";
import "./card.css";

const WASHES = [
  ["#f3c9b6", "#e2a487"],
  ["#bfd8ec", "#93b8d8"],
  ["#f8e0a6", "#ecc46c"],
  ["#c4e3d0", "#93c9ad"],
];

/** Each is a path in a box of about 100 by 100 that stands on its origin, and its fill. */
type Sketch = readonly (readonly [path: string, fill?: string])[];

const FARMHOUSE: Sketch = [
  ["M21-74l-1-17 11-1 1 24Z", "#d9cdb4"],
  ["M27-97c-6-6 6-8 1-14s5-8 8-11"],
  ["M-46-43l1 43 91 1 1-45Z", "#fbeec6"],
  ["M-56-41q9-15 16-33l79-2q8 19 18 33-57 4-113 2Z", "#df8a63"],
  [
    "M-38-52q5 5 10 0 5 5 10 0 5 5 10 0M2-63q5 5 10 0 5 5 10 0 5 5 10 0M-33-65q5 5 10 0M18-51q5 5 10 0 5 5 10 0",
  ],
  ["M-9 0v-20q9-14 19 0v20Z", "#a9714a"],
  ["M-36-31l17-1v17h-17ZM-28-31v16M20-32l17 1v16h-17ZM28-31v16", "#f6c95a"],
];
const WINDMILL: Sketch = [
  ["M-16 0l7-52q9-11 18 0l8 52Z", "#e6d3ae"],
  ["M0-52l-24-31 11-6ZM0-52l31-24 6 11ZM0-52l24 31-11 6ZM0-52l-31 24-6-11Z", "#fffdf7"],
  ["M-4 0v-11q4-5 9 0v11"],
];
const OAK: Sketch = [
  ["M-6 0q4-16 1-34h11q-3 18 2 34Z", "#c39c6e"],
  ["M-18-31c-19 1-21-22-7-26-2-18 19-25 27-14 13-10 30 3 23 16 14 7 7 26-8 24q-17 8-35 0Z", "#a9c88c"],
];
const PINE: Sketch = [
  ["M0 0v-12"],
  ["M-24-11l14-21-9 1 13-20-6 1 12-26 12 26-6-1 13 20-9-1 14 21q-24 4-48 0Z", "#86b083"],
];
const SHEEP: Sketch = [
  ["M-13-12v12M11-12v12"],
  [
    "M-20-13c-11-3-9-17 0-17 1-10 13-10 17-5 7-7 18-3 17 4 11 2 10 16 0 18-6 6-13 4-17 1-5 5-13 4-17-1Z",
    "#fffdf7",
  ],
  ["M19-33q13-3 15 10-9 7-16-1Z", "#6a5a47"],
];
const POND: Sketch = [
  ["M-44-12c4-17 34-13 50-16 24-2 44 6 38 18S14 2-8 1s-39-2-36-13Z", "#a9cde4"],
  ["M-26-13q6-4 12 0t12 0M8-18q6-4 12 0M6-7q6-4 12 0"],
];
const BEANS: Sketch = [
  ["M-36 0q36-5 72 0M-24-2v-32M0-3v-36M24-2v-32"],
  [
    "M-24-18q-14-2-12-12 12 0 12 12ZM-24-26q12-2 10-12-10 1-10 12ZM0-16q14-2 12-12-12 0-12 12ZM0-29q-12-2-10-12 10 1 10 12ZM24-20q14-2 12-12-12 0-12 12Z",
    "#a9c88c",
  ],
];

const PLACED: readonly (readonly [Sketch, x: number, y: number, scale: number])[] = [
  [FARMHOUSE, -40, 480, 11.5],
  [WINDMILL, 1020, 330, 9],
  [BEANS, -1060, 330, 8],
  [POND, -330, 1040, 9],
  [SHEEP, 560, 1010, 8],
  [OAK, -2350, 1000, 11],
  [OAK, -1800, 1300, 8],
  [PINE, -2300, -600, 10],
  [PINE, -1900, -850, 8],
  [SHEEP, 2150, 700, 9],
  [SHEEP, 2560, 1080, 8],
  [PINE, 2400, -650, 10],
];

function Farm({ view }: { view: string }) {
  return (
    <svg class="haven-art" viewBox={view} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {WASHES.map(([fill, edge], sector) => (
        <g key={fill}>
          <clipPath id={`haven-art-${sector}`}>
            <path d={arm(sector, WASHES.length)} />
          </clipPath>
          <g clip-path={`url(#haven-art-${sector})`}>
            {[420, 300, 190, 90].map((width, coat) => (
              <path
                key={width}
                d={arm(sector, WASHES.length)}
                fill={coat ? "none" : fill}
                stroke={edge}
                stroke-opacity={0.18}
                stroke-width={width}
              />
            ))}
          </g>
          <path d={arm(sector, WASHES.length)} stroke-opacity={0.3} stroke-width={12} />
        </g>
      ))}
      <path d={ring(1500, 9)} fill="#fffbf2" stroke-width={22} />
      <text x={-250} y={-880}>
        Haven
      </text>
      {PLACED.map(([sketch, x, y, scale]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${scale})`} stroke-width={22 / scale}>
          {sketch.map(([path, fill]) => (
            <path key={path} d={path} fill={fill} />
          ))}
        </g>
      ))}
    </svg>
  );
}

const card: GameCardArt = {
  Art: () => <Farm view="-2900 -1600 5800 3200" />,
  Thumb: () => <Farm view="-2100 -2100 4200 4200" />,
  length: phrase("An evening or two"),
  playedWith: phrase("Drawing together"),
};

export default card;
