import { useSignal } from "@preact/signals";
import { Languages } from "lucide-preact";
import { catalogue, t } from "../../language/translate";
import { Button, IconButton } from "../Button";
import { Dialog } from "../Dialog";
import { LanguageField } from "../fields/LanguageField";
import { chooseLanguage } from "../languages";

/** `named` shows the word beside the icon. */
export function LanguageButton({ named }: { named?: boolean }) {
  const open = useSignal(false);
  const opens = { icon: Languages, onClick: () => (open.value = true) };
  return (
    <>
      {named ? (
        <Button variant="quiet" {...opens}>
          {t("Language")}
        </Button>
      ) : (
        <IconButton label={t("Language")} {...opens} />
      )}
      {open.value && (
        <Dialog title={t("Language")} onClose={() => (open.value = false)}>
          <LanguageField
            label={t("For this browser. Each table has its own.")}
            chosen={catalogue.value.code}
            onChoose={chooseLanguage}
          />
        </Dialog>
      )}
    </>
  );
}
