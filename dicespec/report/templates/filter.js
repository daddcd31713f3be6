// The page reads without this; it adds search, the status filter, and links into folded parts.
const form = document.querySelector("#filter");

function applyFilter(items) {
  const words = form.querySelector("input").value.toLowerCase().split(/\s+/);
  const status = form.querySelector("select").value;
  for (const { element, text } of items) {
    const fits = !status || element.dataset.status === status;
    element.hidden = !(fits && words.every((word) => text.includes(word)));
  }
  for (const group of document.querySelectorAll("[data-group]")) {
    group.hidden = !group.querySelector("[data-status]:not([hidden])");
  }
  const counted = items.filter(({ element }) => !("repeat" in element.dataset));
  const shown = counted.filter(({ element }) => !element.hidden).length;
  form.querySelector("output").value = `${shown} of ${counted.length} ${form.dataset.noun}`;
}

function reveal(hash) {
  const target = document.getElementById(decodeURIComponent(hash.slice(1)));
  if (!target) return;
  if (target.closest("[hidden]")) {
    form.reset();
    form.dispatchEvent(new Event("input"));
  }
  for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) {
    fold.open = true;
  }
  if (target.matches(".rule")) {
    for (const scenario of target.querySelectorAll(".scenario")) scenario.open = true;
  }
  target.scrollIntoView();
}

if (form) {
  const items = [...document.querySelectorAll("[data-status]")].map((element) => ({
    element,
    text: (element.dataset.text ?? element.textContent).toLowerCase(),
  }));
  form.hidden = false;
  form.addEventListener("input", () => applyFilter(items));
  form.addEventListener("submit", (event) => event.preventDefault());
  applyFilter(items);
}
addEventListener("hashchange", () => reveal(location.hash));
reveal(location.hash);
