// Sends the upload without leaving the page, so that the file is still chosen after its dry run.

const form = document.getElementById("upload");
const outcome = document.getElementById("outcome");
const found = document.getElementById("found");
let checked = null; // The name of the file whose columns are shown.

function say(words, tone) {
  outcome.replaceChildren(Object.assign(document.createElement("p"), { className: `notice ${tone}`, textContent: words }));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  const body = new FormData(form, event.submitter);
  checked = body.get("file").name;
  form.ariaBusy = "true";
  form.inert = found.inert = true;
  say("Working. A long file can take a minute.", "");
  outcome.append(document.createElement("progress"));
  try {
    const response = await fetch(form.action, { method: "POST", body });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const shown = page.querySelector("#outcome > *") && page.getElementById("outcome");
    if (shown) found.replaceChildren(...page.getElementById("found").children);
    if (shown) outcome.replaceChildren(...shown.children);
    else say((page.querySelector("#problem, main") ?? page.body).textContent.trim().replace(/\s+/g, " "), "danger");
  } catch {
    say("No answer came. If the file has changed, choose it again. Importing it twice adds nothing twice.", "danger");
  } finally {
    form.ariaBusy = null;
    form.inert = found.inert = false;
    outcome.focus({ preventScroll: true });
    outcome.scrollIntoView({ block: "start" });
  }
});

// What was said of one file is not true of the next. One that was only mended keeps the choices for its columns.
form.addEventListener("change", ({ target }) => {
  outcome.replaceChildren();
  const isAnother = target.name === "file" && target.files[0]?.name !== checked;
  if (isAnother || ["kind", "sheet"].includes(target.name)) found.replaceChildren();
});

// A choice is checked before it can be imported. Faults stay, since there may be more of them to settle.
found.addEventListener("change", () => outcome.querySelector("button") && outcome.replaceChildren());
