import { FlagTriangleRight } from "lucide-preact";
import { t } from "../../../language/translate";
import type { FormProps } from "../../../table/screens";
import type { View } from "../view.gen";
import { Form } from "./Form";

export function EndYearForm(form: FormProps<View>) {
  const { month, months } = form.session.view.value;
  return (
    <Form {...form} icon={FlagTriangleRight} button={t("Ask the table")}>
      <p>
        {t(
          "If everyone agrees, month {number} is the last instead of month {last}. You finish it as usual, and go on to the memories and epilogues.",
          { number: month ?? 0, last: months.length },
        )}
      </p>
    </Form>
  );
}
