// Search in a report or the specification: in the rules, and in the passages around them.
const items = all(".rule, [data-passage]").map((element) => {
  const nodes = [element, ...all(":not(.search, .layer)", element)].flatMap((part) => [...part.childNodes]);
  const texts = nodes.filter((node) => /\p{L}/u.test(node.data ?? "")); // A table would match any number.
  const words = stemsOf(texts.map((node) => node.data).join(" "));
  return { element, texts, words, id: element.id, ...element.dataset };
});
const rulesIn = (some) => some.filter(({ title }) => title);

function highlight(found, sought) {
  const ranges = found.flatMap(({ texts }) => texts).flatMap((node) =>
    [...node.data.matchAll(/[\p{L}\p{N}]+/gu)]
      .filter(([word]) => sought.some((each) => hasAll(stemsOf(word), [each])))
      .map(({ 0: word, index }) => new StaticRange({
        startContainer: node, startOffset: index, endContainer: node, endOffset: index + word.length,
      })));
  // A few results can show where they matched.
  if (found.length <= 3) for (const range of ranges) unfold(range.startContainer.parentElement);
  CSS.highlights?.set("found", new Highlight(...ranges.slice(0, 2000)));
}

function search(query, status) {
  const sought = soughtIn(query);
  const found = items.filter((item) => hasAll(item.words, sought) && (!status || item.status === status));
  for (const item of items) item.element.hidden = !found.includes(item);
  for (const group of all("[data-group]")) group.hidden = !found.some(({ element }) => group.contains(element));
  for (const part of all("[data-unsearched]")) part.hidden = found.length < items.length;
  if (sought.length) all("details[data-group]").forEach(unfold);
  highlight(sought.length ? found : [], sought);

  const [shown, best] = [rulesIn(found), document.querySelector("#best")];
  const named = sought.length ? rulesNamedBy(query, shown) : [];
  const linkTo = ({ id, title }) => Object.assign(document.createElement("a"), { href: `#${id}`, text: title });
  best.replaceChildren("Best matches:", ...named.slice(0, 5).map(linkTo));
  best.hidden = !named.length || named.length === found.length;
  const others = sought.length && found.length - shown.length;
  return `${shown.length} of ${rulesIn(items).length} rules${others ? `, and ${others} more in the text` : ""}`;
}

if (form) filterWith(search);
document.querySelector("#expand")?.addEventListener("click", ({ target }) => {
  const opens = target.textContent === "Expand all";
  for (const fold of all("[data-group] details, details[data-group]")) fold.open = opens;
  target.textContent = opens ? "Collapse all" : "Expand all";
});
