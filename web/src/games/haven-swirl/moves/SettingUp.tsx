/** The moves before the year that are made on the board. The sheet is a form, in `forms/`. */

import { Flag } from "lucide-preact";
import { t } from "../../../language/translate";
import { openPrompt } from "../../../table/panels";
import { Button } from "../../../ui/Button";
import { nameOf } from "../view";
import { type Asked, chosen, fieldOf, Line, offered, Send, Someone } from "./parts";
import { SendStory } from "./Telling";

export function OrderArrivals(asked: Asked) {
  const order = offered(asked.prompt, "order");
  return (
    <>
      <p class="haven-aside caption">
        {t("As they stand on the road, {name} came first.", { name: nameOf(asked.session, order[0]) })}
      </p>
      <Button onClick={() => openPrompt(asked.prompt)}>{t("Change it")}</Button>
      <Send {...asked} choices={{ order }}>
        {t("That’s the order")}
      </Send>
    </>
  );
}

export function ChooseEncounter(asked: Asked) {
  return (
    <>
      <div class="haven-picked">
        <Someone {...asked} name="with" label={t("Who made you stay?")} />
      </div>
      <Line {...asked} name="story" sparks />
      <SendStory {...asked} choices={{ with: chosen(asked, "with") }} />
    </>
  );
}

export function ClaimSector(asked: Asked) {
  const [first, second] = fieldOf(asked.prompt, "sector")?.options ?? [];
  return (
    <>
      {second && <p class="haven-aside caption">{t("Tap the arm that you want.")}</p>}
      <Send {...asked} icon={Flag} choices={{ sector: first?.value }}>
        {second ? t("Claim any arm") : t("Claim the last arm")}
      </Send>
    </>
  );
}
