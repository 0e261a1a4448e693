import { passphrase } from "../../sync/passphrase";

export function PassphraseField({ label }: { label: string }) {
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <input
        class="input"
        type="password"
        required
        autocomplete="current-password"
        value={passphrase.value}
        onInput={(event) => {
          passphrase.value = event.currentTarget.value;
        }}
      />
    </label>
  );
}
