import { useSignal } from "@preact/signals";
import { t } from "../../language/translate";
import { checkedSeatLink, type SeatLink, seatLinkIn } from "../../sync/seats/seatLinks";
import { Button } from "../Button";
import { TextField } from "../fields/TextField";
import { Problem, useRequest } from "../problems";
import "./share-link.css";

/** Takes a seat link of an earlier evening, whose address may be gone. A paste needs no press after it. */
export function PasteSeatLink({ onSeat }: { onSeat: (link: SeatLink) => void }) {
  const text = useSignal("");
  const { run, problem } = useRequest();
  const use = () => run(async () => onSeat(await checkedSeatLink(text.value)));
  function onSubmit(event: Event) {
    event.preventDefault();
    use();
  }
  return (
    <form class="field paste-seat-link" onSubmit={onSubmit}>
      <div>
        <TextField
          label={t("Kept your seat link? Paste it here")}
          value={text}
          placeholder={t("An old address will do")}
          required
          onInput={(typed) => (seatLinkIn(typed)?.token.length ?? 0) >= 22 && use()}
        />
        <Button type="submit">{t("Use it")}</Button>
      </div>
      <Problem text={problem.value} />
    </form>
  );
}
