// The forms of the profile page.

import { request } from "../api.js";
import { copy, find, toast } from "../dom.js";
import { t } from "../i18n.js";

/**
 * Runs `work` when the form is sent, and shows its refusal, if any, beside the field.
 * @param {string} name
 * @param {(form: HTMLFormElement) => Promise<void>} work
 */
function onSubmit(name, work) {
  const form = document.querySelector(`[data-form=${name}]`);
  if (!(form instanceof HTMLFormElement)) return;
  const problem = find(".problem", HTMLElement, form);
  const field = form.querySelector("input");
  let busy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    problem.textContent = "";
    field?.removeAttribute("aria-invalid");
    try {
      await work(form);
    } catch (error) {
      problem.textContent = error instanceof Error ? error.message : String(error);
      field?.setAttribute("aria-invalid", "true");
      field?.focus();
    } finally {
      busy = false;
    }
  });
}

/**
 * The server leaves a question out when nothing is at stake.
 * @param {string} name
 * @returns {Promise<boolean>}
 */
async function agreed(name) {
  const dialog = document.querySelector(`[data-question=${name}]`);
  if (!(dialog instanceof HTMLDialogElement)) return true;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  return dialog.returnValue === "yes";
}

/**
 * Loads the page anew for a different player, and says why once it is there.
 * @param {"saved" | "moved" | "deleted"} news
 */
function reopen(news) {
  history.replaceState({ news }, "", location.pathname);
  location.reload();
}

if (history.state?.news) {
  toast(t(`me.news.${history.state.news}`));
  history.replaceState(null, "");
}

onSubmit("nickname", async (form) => {
  const field = find("input", HTMLInputElement, form);
  field.value = (await request("POST", "/api/player", { nickname: field.value })).nickname;
  if ("known" in form.dataset) toast(t("me.news.saved"));
  else reopen("saved");
});

onSubmit("code", async (form) => {
  const { code } = await request("POST", "/api/player/code");
  const output = find("output", HTMLOutputElement, form);
  output.value = code;
  find("[data-code]", HTMLElement, form).hidden = false;
  find("[data-action=copy]", HTMLElement, form).onclick = () => copy(code);
  output.focus();
});

onSubmit("transfer", async (form) => {
  if (!(await agreed("switch"))) return;
  await request("POST", "/api/player/transfer", { code: find("input", HTMLInputElement, form).value });
  reopen("moved");
});

onSubmit("delete", async () => {
  if (!(await agreed("delete"))) return;
  await request("DELETE", "/api/player");
  reopen("deleted");
});
