// What a run that has ended adds to the player's achievements.
/** @import { ServerView } from "./state.js" */

import { DAY, MEDALS, achieve, achievements } from "../achievements.js";
import { playsLocally } from "../api.js";
import { toast } from "../dom.js";
import { t } from "../i18n.js";

/** @type {(view: ServerView, won: boolean) => void} */
export function keepAchievements({ run: { mode, journey, ranked }, status: { medals } }, won) {
  if (journey && medals) {
    const bits = MEDALS.crossed | (medals.cleared ? MEDALS.cleared : 0) | (medals.proved ? MEDALS.proved : 0);
    if (!achieve(`journey-${journey.number}`, bits) && playsLocally) toast(t("local.not_saved"));
  } else if ("date" in mode) {
    const name = `board-${mode.date}`;
    const isFirst = ranked || (mode.kind === "daily" && playsLocally && !achievements()[name]);
    if (isFirst) achieve(name, DAY.tried | (won ? DAY.finished : 0));
    else if (won) achieve(name, DAY.later);
  }
}
