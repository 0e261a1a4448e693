import type { ComponentChildren } from "preact";
import { t } from "../../language/translate";
import { url } from "../../sync/http";
import { Brand } from "./Brand";

/** A whole page that says why there is nothing else to show. */
export function Sorry({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="sorry">
      <Brand />
      <h1>{title}</h1>
      <p role="status">{children}</p>
      <a class="button" href={url("./")}>
        {t("Go to the home page")}
      </a>
    </main>
  );
}
