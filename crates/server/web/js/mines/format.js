// Figures as the player reads them.

import { number } from "../i18n.js";

/** @type {(seconds: number) => string} */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @type {(percent: number) => string} */
export const factor = (percent) => `× ${number(percent / 100)}`;
