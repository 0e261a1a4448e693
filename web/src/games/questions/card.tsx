import { phrase } from "../../language/translate";
import type { GameCardArt } from "../../table/screens";

/** Three cards, fanned over a lake with a roof in it. */
function Art() {
  return (
    <svg viewBox="0 0 424 236" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="424" height="236" fill="#f3e6c8" />
      <path d="M0 132Q70 66 150 118T290 112T424 104V236H0Z" fill="#c5d3a4" />
      <path d="M0 168Q106 156 212 168T424 166V236H0Z" fill="#aecfe3" />
      <g stroke="#2e2419" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
        <path d="M40 186l20-22 20 22zM346 188v-26l11-22 11 22v26z" fill="#e0916b" />
        <path d="M28 196h26m14 0h24M332 198h22m12 0h22M96 218h30M300 220h28" stroke="#1f66a8" />
        <rect
          x="160"
          y="44"
          width="104"
          height="146"
          rx="11"
          fill="#45a386"
          transform="rotate(-17 212 230)"
        />
        <rect x="160" y="44" width="104" height="146" rx="11" fill="#e8b03a" transform="rotate(16 212 230)" />
        <rect x="158" y="38" width="108" height="152" rx="11" fill="#fffbf2" />
        <path
          d="M194 88c0-26 38-26 38-2 0 14-19 15-19 32m0 16v1"
          fill="none"
          stroke="#a23b1a"
          stroke-width="8"
        />
        <path d="M180 157h64m-54 13h44" stroke="#8f7d64" />
      </g>
    </svg>
  );
}

export default { Art, length: phrase("An evening"), playedWith: phrase("Any deck") } satisfies GameCardArt;
