// The editor works as a plain form. This saves and checks as you type, and ties the text to the diagram.

const PAUSE_MILLISECONDS = 700;
const form = document.querySelector(".editing");
const [text, lines, state, say, diagram] = ["text", "lines", "state", "say", "diagram"].map((id) => document.getElementById(id));
const isHalted = () => Boolean(form.querySelector("[data-halts]"));

let saved = isHalted() ? null : text.value;
let timer;
let turn = Promise.resolve();

function copyLines() {
  const written = text.value.split("\n");
  while (lines.children.length > written.length) lines.lastChild.remove();
  written.forEach((line, at) => {
    const copy = lines.children[at] ?? lines.appendChild(Object.assign(document.createElement("div"), { id: `L${at + 1}` }));
    if (copy.textContent !== line) copy.textContent = line;
  });
  text.scrollTop = 0;
}

async function send(fields) {
  if (isHalted()) return;
  const sent = text.value;
  const body = new URLSearchParams(new FormData(form));
  body.delete("say");
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const response = await fetch(form.action, { method: "POST", body, headers: { "X-Background": "1" } }).catch(() => null);
  const page = new DOMParser().parseFromString((await response?.text().catch(() => "")) ?? "", "text/html");
  document.getElementById("offline").hidden = Boolean(response);
  if (!page.getElementById("lines")) {
    state.textContent = response?.status === 401 ? "Not saved: sign in again in another tab" : "Not saved";
    say.value ||= fields.say ?? "";
    return;
  }
  for (const part of form.querySelectorAll("[data-fresh]")) {
    const { scrollTop } = part;
    part.replaceChildren(...page.getElementById(part.id).childNodes);
    part.scrollTop = scrollTop;
  }
  [...lines.children].forEach((line) => (line.className = page.getElementById(line.id)?.className ?? ""));
  if (response.ok) saved = sent;
  if (text.value !== saved && !isHalted()) state.textContent = "Saving…";
  if (Object.keys(fields).length) reveal(diagram.querySelector(".now"));
}

// One at a time, because each save names the one before it.
function save(fields = {}) {
  clearTimeout(timer);
  return (turn = turn.then(() => send(fields)));
}

text.addEventListener("input", () => {
  copyLines();
  if (isHalted()) return;
  state.textContent = "Saving…";
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MILLISECONDS);
});

form.addEventListener("submit", (event) => {
  const { name, value } = event.submitter ?? {};
  if (name === "settles" || name === "replaces") {
    clearTimeout(timer);
    saved = text.value;
    return;
  }
  event.preventDefault();
  const speaks = name === "sends" || (!name && document.activeElement === say);
  save(speaks ? { say: say.value } : name ? { [name]: value } : {});
  if (speaks) say.value = "";
});

text.addEventListener("keydown", (event) => {
  if (event.key === "s" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    save();
  } else if (event.key === "Enter" && !(event.ctrlKey || event.metaKey || event.isComposing)) {
    event.preventDefault();
    const line = text.value.slice(0, text.selectionStart).split("\n").at(-1);
    // Unlike setting the value, this can be undone.
    document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}${line.endsWith(":") ? "  " : ""}`);
  }
});

function reveal(part) {
  const scroller = part?.closest(".scroller");
  if (!scroller) return;
  const [inner, outer] = [part, scroller].map((each) => each.getBoundingClientRect());
  if (inner.top < outer.top || inner.bottom > outer.bottom) scroller.scrollTop += inner.top - outer.top - 24;
}

function light(step) {
  for (const part of diagram.querySelectorAll("[data-step]")) part.classList.toggle("lit", part.dataset.step === step);
}

function goToLine(number) {
  const start = text.value.split("\n", number - 1).reduce((length, line) => length + line.length + 1, 0);
  text.setSelectionRange(start, start);
  text.focus({ preventScroll: true });
  document.getElementById(`L${number}`)?.scrollIntoView({ block: "nearest" });
  followCaret();
}

function followCaret() {
  const number = text.value.slice(0, text.selectionStart).split("\n").length;
  const card = [...diagram.querySelectorAll(".step")].findLast((each) => each.dataset.line <= number);
  light(card?.dataset.step);
  reveal(card);
}

text.addEventListener("click", followCaret);
text.addEventListener("keyup", followCaret);
diagram.addEventListener("pointerover", ({ target }) => light(target.closest("[data-to]")?.dataset.to ?? target.closest("[data-step]")?.dataset.step));

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  const to = event.target.closest("[data-to]")?.dataset.to;
  const card = to && diagram.querySelector(`.step[data-step="${CSS.escape(to)}"]`);
  const line = link?.getAttribute("href").match(/^#L(\d+)$/)?.[1] ?? event.target.closest("[data-line]")?.dataset.line;
  if (card) {
    reveal(card);
  } else if (line) {
    event.preventDefault();
    goToLine(Number(line));
  } else if (link && text.value !== saved && !(event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    await save();
    location.assign(link.href);
  }
});

window.addEventListener("beforeunload", (event) => text.value !== saved && event.preventDefault());
if (/^#L\d+$/.test(location.hash)) goToLine(Number(location.hash.slice(2)));
