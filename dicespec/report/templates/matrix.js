// Search in the matrix: for a name, or for those who broke a rule.
const { rules, targets } = JSON.parse(document.querySelector("#data").textContent);
const names = targets.map(({ label }) => wordsOf(label));

function search(query, tone) {
  const typed = wordsOf(query);
  // A download may run a name together.
  const hasName = (words) => hasAll(words, typed) || words.join("").includes(typed.join(""));
  // A whole word of a name means the person, though a rule may have it too.
  const isOfAName = names.some((words) => typed.every((word) => words.includes(word)));
  const isAnId = rules.some(({ id }) => id === query.trim().toLowerCase());
  const meant = isOfAName && !isAnId ? [] : rulesNamedBy(query, rules);
  const named = names.map((words) => !isAnId && hasName(words));
  const shown = targets.map((target, index) => {
    const hasBrokenOne = meant.some((rule) => target.marks[rules.indexOf(rule)] === "✕");
    return (named[index] || hasBrokenOne) && (!tone || target.tone === tone);
  });
  for (const row of all("tr[data-target]")) row.hidden = !shown[row.dataset.target];
  for (const row of all("tr[data-rule]")) row.hidden = meant.length > 0 && !meant.includes(rules[row.dataset.rule]);
  for (const head of all("th[data-rule]")) head.classList.toggle("meant", meant.includes(rules[head.dataset.rule]));
  const which = meant.length > 1 ? `any of ${meant.length} rules` : `“${meant[0]?.title}”`;
  const why = meant.length ? `: those ${named.includes(true) ? "so named, or " : ""}that broke ${which}` : "";
  return `${shown.filter(Boolean).length} of ${targets.length} implementations${why}`;
}

if (form) filterWith(search);
