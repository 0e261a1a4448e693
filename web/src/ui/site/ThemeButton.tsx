import { Moon, Sun } from "lucide-preact";
import { Button } from "../Button";
import { dark, toggleDark } from "../media";

export function ThemeButton() {
  return (
    <Button variant="quiet" icon={dark.value ? Sun : Moon} repeats onClick={toggleDark}>
      {dark.value ? "Light" : "Dark"}
    </Button>
  );
}
