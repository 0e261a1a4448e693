import { t } from "../../language/translate";
import { url } from "../../sync/http";
import logo from "./logo.svg";

export function Brand() {
  return (
    <a class="brand" href={url("./")} aria-label={t("Hearthside: home")}>
      <img src={logo} alt="" width={30} height={33} />
      <span>Hearthside</span>
    </a>
  );
}
