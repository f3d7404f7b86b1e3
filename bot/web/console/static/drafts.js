// Sending one form loads a new page. This carries over what had been typed in the page's other forms.

const KEY = "drafts";
const TYPED = "textarea, input:is([type=text], [type=tel], [type=email], [type=number], [type=date], [type=time])";

const fields = () => [...document.querySelectorAll(TYPED)].filter((field) => field.form?.method === "post");
const nameOf = (field) => `${new URL(field.form.getAttribute("action"), location).pathname} ${field.name}`;

document.addEventListener("submit", ({ target }) => {
  const typed = fields().filter((field) => field.form !== target && field.value !== field.defaultValue);
  sessionStorage.setItem(KEY, JSON.stringify(Object.fromEntries(typed.map((field) => [nameOf(field), field.value]))));
});

// They are kept for one page only, so that no client's words stay in the browser.
const drafts = JSON.parse(sessionStorage.getItem(KEY)) ?? {};
sessionStorage.removeItem(KEY);
for (const field of fields()) field.value = drafts[nameOf(field)] ?? field.value;
