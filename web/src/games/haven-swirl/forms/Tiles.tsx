import type { Signal } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import { useId } from "preact/hooks";
import type { Field } from "../../../protocol/types.gen";

interface Props {
  label: string;
  value: Signal<string>;
  options: NonNullable<Field["options"]>;
  icons: Record<string, LucideIcon>;
}

/** A required choice, as radio buttons that look like cards. */
export function Tiles({ label, value, options, icons }: Props) {
  const name = useId();
  return (
    <fieldset>
      <legend class="field-label">{label}</legend>
      <div class="haven-tiles">
        {options.map((option) => {
          const Icon = icons[option.value];
          return (
            <label key={option.value} class="haven-tile">
              <input
                type="radio"
                name={name}
                required
                checked={value.value === option.value}
                onChange={() => {
                  value.value = String(option.value);
                }}
              />
              {Icon && <Icon size={20} />}
              {option.label}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
