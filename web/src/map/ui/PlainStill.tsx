import type { StillProps } from "../../ui/props";
import { StillMap } from "./StillMap";

export default function PlainStill({ marks }: StillProps) {
  return <StillMap marks={marks} />;
}
