import type { StillProps } from "../../table/screens";
import { StillMap } from "./StillMap";

export default function PlainStill({ marks }: StillProps) {
  return <StillMap marks={marks} />;
}
