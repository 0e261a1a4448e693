import { Copy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../language/translate";
import { Button } from "../Button";
import { lazy } from "../lazy";
import { copyFrom } from "./copy";
import "./share-link.css";

const QrCode = lazy(async () => (await import("./QrCode")).QrCode, { optional: true });

interface Props {
  link: string;
  label: string;
  children?: ComponentChildren;
}

export function ShareLink({ link, label, children }: Props) {
  const input = useRef<HTMLInputElement>(null);

  const copy = () =>
    copyFrom(input.current, t("The link is copied."), t("The link is selected: copy it from there."));

  return (
    <div class="share-link">
      <div class="share-link-line">
        <input
          ref={input}
          class="input"
          readOnly
          aria-label={label}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button icon={Copy} onClick={copy}>
          {t("Copy")}
        </Button>
      </div>
      <QrCode text={link} label={t("{link}, as a QR code", { link: label })} />
      <div class="stack share-link-notes">{children}</div>
    </div>
  );
}
