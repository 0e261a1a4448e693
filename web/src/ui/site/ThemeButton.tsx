import { Moon, Sun } from "lucide-preact";
import { tc } from "../../language/translate";
import { Button } from "../Button";
import { dark, toggleDark } from "../media";

export function ThemeButton() {
  return (
    <Button variant="quiet" icon={dark.value ? Sun : Moon} repeats onClick={toggleDark}>
      {dark.value ? tc("theme", "Light") : tc("theme", "Dark")}
    </Button>
  );
}
