// Every page reads without its scripts. This one has what they share: words, links and Back.
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const form = document.querySelector("#filter");
const SMALL_WORDS = new Set("a an and at by for in is of on or the to with".split(" "));
const SPELT = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };

// As typed on any keyboard: "zoe" for "Zoë".
function wordsOf(text) {
  const plain = text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’]/gu, "");
  return plain.replace(/./gu, (letter) => SPELT[letter] ?? letter).match(/[\p{L}\p{N}]+/gu) ?? [];
}

// "Exhaustion" finds "exhausted", and "zero" finds "0".
const stem = (word) => (word === "zero" ? "0" : word.replace(/(?<=\p{L}{3})(ations?|ions?|ing|ed|es|e|s)$/u, ""));
const stemsOf = (text) => [...new Set(wordsOf(text).map(stem))];
const soughtIn = (query) => stemsOf(query).filter((word, _, every) => !(every[1] && SMALL_WORDS.has(word)));
const hasAll = (words, sought) => sought.every((word) => words.some((found) => found.startsWith(word)));

// The rule with this very id, or else those whose id and title have every word.
function rulesNamedBy(query, rules) {
  const exact = rules.filter(({ id }) => id === query.trim().toLowerCase());
  return exact.length ? exact : rules.filter(({ id, title }) => hasAll(stemsOf(`${id} ${title}`), soughtIn(query)));
}

// `apply` hides what does not match, and says what is left.
function filterWith(apply) {
  const [field, choice, output] = all("input, select, output", form);
  const note = document.querySelector("#filtered");
  form.hidden = false;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    output.value = apply(field.value, choice.value);
    const terms = [field.value && `“${field.value}”`, choice.value && choice.selectedOptions[0].text].filter(Boolean);
    note.hidden = !terms.length;
    note.textContent = `This copy is filtered (${terms.join(", ")}). It shows ${output.value}.`;
  });
}

function setFilter(values) {
  if (!form) return;
  all("input, select", form).forEach((field, index) => (field.value = values[index] ?? ""));
  form.dispatchEvent(new Event("input"));
}

function unfold(element) {
  for (let fold = element; fold; fold = fold.parentElement) if (fold.matches("details")) fold.open = true;
}

function reveal() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (!target) return;
  if (target.closest("[hidden]")) setFilter([]);
  unfold(target);
  if (target.matches(".rule")) for (const scenario of all(".scenario", target)) scenario.open = true;
  target.scrollIntoView({ block: target.matches("tr") ? "center" : "start", inline: "center" });
}

// Kept with this entry of the browser's history, where no other page can read it.
const remember = (part) => history.replaceState({ ...history.state, ...part }, "");

// Left to itself, a browser restores neither the folds nor the scrolling inside a grid.
function returnToPlace() {
  const boxes = [document.scrollingElement, ...all(".sheet")];
  const note = () => remember({
    filter: all("#filter input, #filter select").map((field) => field.value),
    folds: all("details").map((fold) => fold.open),
    scrolls: boxes.map((box) => [box.scrollLeft, box.scrollTop]),
  });
  const restore = () => {
    const { filter = [], folds, scrolls } = history.state ?? {};
    setFilter(filter);
    if (!folds) return reveal();
    all("details").forEach((fold, index) => (fold.open = folds[index]));
    boxes.forEach((box, index) => box.scrollTo(...(scrolls[index] ?? [0, 0])));
  };
  for (const type of ["click", "change", "beforeunload"]) addEventListener(type, note);
  addEventListener("hashchange", () => (history.state?.folds ? restore() : reveal()));
  restore();
}
