// Bringing the parts of a page that are marked data-live up to date, from a fresh copy of the whole page.

export function copyLiveParts(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const region of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(region.id);
    if (fresh) update(region, fresh);
  }
}

// Children that are the same are left alone, which keeps focus and selection, and a screen reader says only the news.
function update(region, fresh) {
  const shown = [...region.children];
  for (const wanted of [...fresh.children]) {
    const at = shown.findIndex((child) => child.isEqualNode(wanted));
    if (at < 0) region.insertBefore(wanted, shown[0] ?? null);
    else for (const gone of shown.splice(0, at + 1).slice(0, -1)) gone.remove();
  }
  for (const gone of shown) gone.remove();
}
