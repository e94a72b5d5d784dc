// The header's menu, and its switches for language and theme.

import { find } from "./dom.js";
import { load, save } from "./settings.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;
const root = document.documentElement;
const menuButton = find("[data-menu]", HTMLButtonElement);

/** @param {string} theme */
function showTheme(theme) {
  root.dataset.theme = theme;
  document.dispatchEvent(new Event("themechange"));
}

find("[data-theme-switch]", HTMLButtonElement).addEventListener("click", () => {
  const theme = root.dataset.theme === "light" ? "dark" : "light";
  save("theme", theme);
  showTheme(theme);
});

matchMedia("(prefers-color-scheme: light)").addEventListener("change", ({ matches }) => {
  if (!load("theme", "")) showTheme(matches ? "light" : "dark");
});

// The link alone would work, but pages rewrite their address, and a shared one should not carry a language.
for (const link of document.querySelectorAll("a[data-language]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const code = link.getAttribute("data-language");
    document.cookie = `treadlight_language=${code}; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Lax`;
    const address = new URL(location.href);
    if (address.searchParams.has("lang")) address.searchParams.delete("lang");
    if (!navigator.cookieEnabled) address.searchParams.set("lang", String(code));
    history.replaceState(history.state, "", address);
    location.reload();
  });
}

const menuIsOpen = () => menuButton.getAttribute("aria-expanded") === "true";

menuButton.addEventListener("click", () => menuButton.setAttribute("aria-expanded", String(!menuIsOpen())));

for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    const inside = target instanceof Element && target.closest("[data-menu], #site-menu");
    if (menuIsOpen() && !inside) menuButton.setAttribute("aria-expanded", "false");
  });
}

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !menuIsOpen()) return;
  menuButton.setAttribute("aria-expanded", "false");
  menuButton.focus();
});
