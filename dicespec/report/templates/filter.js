// The page reads without this. It adds search, a filter, and ways into the folded parts.
const form = document.querySelector("#filter");
const all = (selector) => [...document.querySelectorAll(selector)];

// "Exhaustion" finds "exhausted", and "zero" finds "0".
function stems(text) {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const stem = (word) => word.replace(/(?<=\p{L}{3})(ations?|ions?|ing|ed|es|e|s)$/u, "");
  return words.map((word) => (word === "zero" ? "0" : stem(word)));
}

function index(element) {
  const whole = [...element.querySelectorAll("*")].flatMap((part) => [...part.childNodes]);
  const text = whole.map((node) => node.data ?? "").join(" ");
  return { element, heading: stems(element.dataset.text), whole: [...new Set(stems(text))] };
}

// Those that have every word in their heading; failing any, those that have them anywhere.
function matching(items, wanted) {
  const has = (words) => wanted.every((word) => words.some((found) => found.startsWith(word)));
  const headed = items.filter(({ heading }) => has(heading));
  return headed.length ? headed : items.filter((item) => has([...item.heading, ...item.whole]));
}

function applyFilter(items, ruleRows) {
  const wanted = stems(form.querySelector("input").value);
  const status = form.querySelector("select").value;
  const [found, rules] = [matching(items, wanted), matching(ruleRows, wanted)];
  for (const item of items) {
    const fits = !status || item.element.dataset.status === status;
    item.element.hidden = !(fits && (found.includes(item) || (!found.length && rules.length)));
  }
  for (const row of ruleRows) row.element.hidden = rules.length > 0 && !rules.includes(row);
  for (const group of all("[data-group]")) {
    group.hidden = !group.querySelector("[data-status]:not([hidden])");
  }
  for (const part of all("[data-unsearched]")) part.hidden = Boolean(wanted.length || status);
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
  const [items, ruleRows] = [all("[data-status]").map(index), all("[data-rule]").map(index)];
  const apply = () => applyFilter(items, ruleRows);
  form.hidden = false;
  form.addEventListener("input", apply);
  form.addEventListener("submit", (event) => event.preventDefault());
  // After Back, the browser fills the form in again, late and with no event.
  addEventListener("pageshow", () => (apply(), setTimeout(apply)));
  apply();
}
document.querySelector("#expand")?.addEventListener("click", ({ target }) => {
  const opens = target.textContent === "Expand all";
  for (const fold of all("details")) fold.open = opens;
  target.textContent = opens ? "Collapse all" : "Expand all";
});
// For a browser whose styles cannot open them.
addEventListener("beforeprint", () => {
  const closed = all("details:not([open])");
  for (const fold of closed) fold.open = true;
  addEventListener("afterprint", () => closed.forEach((fold) => (fold.open = false)), { once: true });
});
addEventListener("hashchange", () => reveal(location.hash));
reveal(location.hash);
