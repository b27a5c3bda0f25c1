import { t } from "../../words/words.ts";
export const words = () => [t("Language"), t("Which language?"), t("Snap"), t("That language did not load. Check that you are online.")];
