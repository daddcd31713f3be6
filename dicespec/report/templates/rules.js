// Search in a report or the specification: in the rules, and in the passages around them.
const items = all(".rule, [data-passage]").map((element) => {
  const texts = [element, ...all(":not(.search, .layer)", element)].flatMap((part) => [...part.childNodes]).filter((node) => node.data);
  const words = stemsOf(texts.map((node) => node.data).join(" "));
  return { element, texts, words, id: element.id, title: element.dataset.title };
});
const rules = items.filter(({ title }) => title);

function highlight(found, sought) {
  const ranges = [];
  for (const node of sought.length ? found.flatMap(({ texts }) => texts) : []) {
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      if (!sought.some((each) => hasAll(stemsOf(word), [each]))) continue;
      ranges.push(new StaticRange({ startContainer: node, startOffset: index, endContainer: node, endOffset: index + word.length }));
    }
  }
  // A few results can show where they matched.
  for (const { startContainer } of found.length <= 3 ? ranges : []) unfold(startContainer.parentElement);
  CSS.highlights?.set("found", new Highlight(...ranges.slice(0, 2000)));
}

function search(query, status) {
  const sought = soughtIn(query);
  const found = items.filter(({ element, words }) => hasAll(words, sought) && (!status || element.dataset.status === status));
  for (const item of items) item.element.hidden = !found.includes(item);
  for (const group of all("[data-group]")) group.hidden = !group.querySelector(":is(.rule, [data-passage]):not([hidden])");
  for (const part of all("[data-unsearched]")) part.hidden = found.length < items.length;
  if (sought.length) for (const fold of all("details[data-group]")) fold.open = true;
  highlight(found, sought);

  const shown = found.filter(({ title }) => title);
  const named = sought.length ? rulesNamedBy(query, shown) : [];
  const links = named.slice(0, 5).map(({ id, title }) => Object.assign(document.createElement("a"), { href: `#${id}`, text: title }));
  document.querySelector("#best").replaceChildren("Best matches:", ...links);
  document.querySelector("#best").hidden = !named.length || named.length === found.length;
  const others = sought.length && found.length - shown.length;
  return `${shown.length} of ${rules.length} rules${others ? `, and ${others} more in the text` : ""}`;
}

if (form) filterWith(search);
document.querySelector("#expand")?.addEventListener("click", ({ target }) => {
  const opens = target.textContent === "Expand all";
  for (const fold of all("[data-group] details, details[data-group]")) fold.open = opens;
  target.textContent = opens ? "Collapse all" : "Expand all";
});
