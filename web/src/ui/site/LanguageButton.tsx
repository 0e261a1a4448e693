import { useSignal } from "@preact/signals";
import { Languages } from "lucide-preact";
import { catalogue, t } from "../../language/translate";
import { IconButton } from "../Button";
import { Dialog } from "../Dialog";
import { LanguageField } from "../fields/LanguageField";
import { chooseLanguage } from "../languages";

export function LanguageButton() {
  const open = useSignal(false);
  return (
    <>
      <IconButton icon={Languages} label={t("Language")} onClick={() => (open.value = true)} />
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
