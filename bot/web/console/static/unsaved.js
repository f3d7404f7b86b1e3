// Asks before a page is left with typing in it that has not been sent.

let isUnsaved = Boolean(document.getElementById("problem"));
document.addEventListener("input", () => (isUnsaved = true));
document.addEventListener("submit", () => (isUnsaved = false));
window.addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
