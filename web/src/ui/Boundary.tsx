import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { t } from "../language/translate";
import { Button } from "./Button";

/** Keeps a fault in one part of the page from taking Pause and the rest down with it. */
export function Boundary({ children }: { children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  if (!error) return children;
  return (
    <div class="row load-failed" role="alert">
      <p>{t("This part of the page failed. The game is safe on the server.")}</p>
      <Button onClick={retry}>{t("Try again")}</Button>
    </div>
  );
}
