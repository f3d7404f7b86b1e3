// The server renders everything, and every form works without this. It keeps pages fresh and guards against slips.

import "./drafts.js";
import { copyLiveParts } from "../../static/live.js";

const REFRESH_MILLISECONDS = 2000;
const address = document.querySelector("main").dataset.refresh;

// While a form's answer is on its way, sending the browser anywhere else would throw that answer away.
const LONGEST_ANSWER_MILLISECONDS = 60_000;
let answerDueBy = 0;
window.addEventListener("submit", (event) => {
  if (!event.defaultPrevented) answerDueBy = Date.now() + LONGEST_ANSWER_MILLISECONDS;
});

async function refresh() {
  const response = await fetch(address, { headers: { "X-Refresh": "1" } }).catch(() => null);
  // Someone who has lost their access must not go on reading what is on their screen.
  if ([401, 403, 404].includes(response?.status)) return Date.now() > answerDueBy && location.replace(address);
  document.getElementById("offline").hidden = Boolean(response?.ok);
  if (!response?.ok) return;
  const html = await response.text();
  const focused = document.activeElement;
  copyLiveParts(html);
  if (!focused.isConnected) [...document.links].find((link) => link.href === focused.href)?.focus();
}

async function keepFresh() {
  try {
    if (!document.hidden) await refresh();
  } finally {
    setTimeout(keepFresh, REFRESH_MILLISECONDS);
  }
}

// A second tap while the first is on its way would send a text twice.
const DOUBLE_TAP_MILLISECONDS = 1500;
const submitted = new WeakMap();

document.addEventListener("submit", (event) => {
  const form = event.target;
  const question = event.submitter?.dataset.confirm ?? form.dataset.confirm;
  const isRepeat = Date.now() - submitted.get(form) < DOUBLE_TAP_MILLISECONDS;
  if (event.defaultPrevented || form.method !== "post") return;
  if (isRepeat || (question && !confirm(question))) event.preventDefault();
  else submitted.set(form, Date.now());
});

// Only for a pointer: from a keyboard, a date or a list changes with every key, and Enter says when it is done.
let isTyping = false;
document.addEventListener("pointerdown", () => (isTyping = false));
document.addEventListener("change", ({ target }) => {
  if (!isTyping && target.form?.hasAttribute("data-submits-on-change")) target.form.requestSubmit();
});

// The times below such a form are for its old values, so they cannot be chosen until it has been sent.
document.addEventListener("input", ({ target }) => {
  const following = target.form?.hasAttribute("data-submits-on-change") && target.form.nextElementSibling;
  if (following?.method !== "post") return;
  following.inert = [...target.form.elements].some(hasChanged);
});

function hasChanged(field) {
  if (field.options) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((each) => each.defaultSelected));
  return field.matches("input") && field.value !== field.defaultValue;
}

document.querySelector("[data-goes-back]")?.addEventListener("click", (event) => {
  event.preventDefault();
  history.back();
});

// A preview is the answer to a form. Going back to it must load the page, and not offer to send the form again.
if (document.querySelector("#outcome [name=broadcast]")) history.replaceState(null, "", location.href);

document.addEventListener("keydown", (event) => {
  isTyping = true;
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.target.form?.requestSubmit();
});

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  const field = document.getElementById(target.dataset.copy);
  field.select();
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(field.value);
  target.textContent = "Copied";
});

document.querySelector("#problem, #outcome")?.focus();
if (address) setTimeout(keepFresh, REFRESH_MILLISECONDS);
