// The server renders everything. This sends forms without a reload, and copies in whatever has changed.

import { copyLiveParts } from "../static/live.js";

const POLL_MILLISECONDS = 1500;
const STOPPED = "The demo has stopped. Start it again with: textdesk demo";

const scroller = document.getElementById("scroller");
const composer = document.getElementById("composer");
const trouble = document.getElementById("trouble");

// Requests go one at a time, so that texts keep their order and an old page never replaces a newer one.
let latestRequest = Promise.resolve();

function request(url, options) {
  latestRequest = latestRequest.then(async () => {
    try {
      const response = await fetch(url, options);
      const body = await response.text();
      if (response.ok) show(body);
      report(response.ok ? "" : body);
    } catch {
      report(STOPPED);
    }
  });
  return latestRequest;
}

function report(problem) {
  if (trouble.textContent !== problem) trouble.textContent = problem;
}

function show(html) {
  const wasAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
  const hadFocus = document.activeElement;
  copyLiveParts(html);
  if (!hadFocus.isConnected) composer.elements.text.focus();
  if (wasAtEnd) scrollToEnd();
}

function scrollToEnd() {
  scroller.scrollTop = scroller.scrollHeight;
}

async function poll() {
  if (!document.hidden) await request(location.href);
  setTimeout(poll, POLL_MILLISECONDS);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.hasAttribute("data-in-place")) return;
  event.preventDefault();
  const body = new URLSearchParams(new FormData(form, event.submitter));
  form.reset();
  request(form.action, { method: "POST", body }).then(scrollToEnd);
});
document.getElementById("why").addEventListener("change", scrollToEnd);

scrollToEnd();
document.querySelector("#clients [aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
setTimeout(poll, POLL_MILLISECONDS);
