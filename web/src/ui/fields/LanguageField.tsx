import { Check } from "lucide-preact";
import { Button } from "../Button";
import "./language-field.css";
import { t } from "../../language/translate";
import { useServer } from "../serverInfo";

const MODEL_TRANSLATED = ["de", "es"];

interface Props {
  label: string;
  chosen: string;
  onChoose: (code: string) => void;
}

export function LanguageField({ label, chosen, onChoose }: Props) {
  const offered = useServer()?.languages ?? [];
  return (
    <fieldset class="language-field">
      <legend class="field-label">{label}</legend>
      {offered.map(({ code, name }) => (
        <Button key={code} variant="quiet" aria-pressed={code === chosen} onClick={() => onChoose(code)}>
          <span lang={code}>{name}</span>
          {MODEL_TRANSLATED.includes(code) && <span class="caption">{t("model-translated")}</span>}
          {code === chosen && <Check size={18} />}
        </Button>
      ))}
      {MODEL_TRANSLATED.includes(chosen) && (
        <p class="caption">
          {t(
            "A language model made this translation. If something sounds wrong, please improve it: Hearthside’s guide for translators says how.",
          )}
        </p>
      )}
    </fieldset>
  );
}
