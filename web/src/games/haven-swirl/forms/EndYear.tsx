import { FlagTriangleRight } from "lucide-preact";
import type { FormProps } from "../../../table/screens";
import type { View } from "../view.gen";
import { Form } from "./Form";

export function EndYearForm(form: FormProps<View>) {
  const { month, months } = form.session.view.value;
  return (
    <Form {...form} icon={FlagTriangleRight} button="Ask the table">
      <p>
        If everyone agrees, month {month} is the last instead of month {months.length}. You finish it as
        usual, and go on to the memories and epilogues.
      </p>
    </Form>
  );
}
