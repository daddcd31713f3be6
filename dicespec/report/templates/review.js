// A person's verdicts, made in the matrix and downloaded as a review file.
const byId = (id) => document.getElementById(id);
const dialog = byId("deciding");
// They belong to the work as it was, and outlast a reload.
const keyOf = (target, id) => JSON.stringify([target.name, target.sha256, id]);
const edits = new Map(history.state?.edits);
let saved = history.state?.saved;
let current = 0;
byId("by").value = history.state?.by ?? "";

const isJudged = (target) => Boolean(target.marks.trim());
const appliedTo = (target, id) => target.verdicts.find((verdict) => verdict.id === id);
const verdictOn = (target, id) => ({ id, status: "", reason: "", ...(edits.get(keyOf(target, id)) ?? appliedTo(target, id)) });
const idsOf = (target) => [...new Set([...rules, ...target.verdicts].map(({ id }) => id))];
const verdictsOn = (target) => idsOf(target).map((id) => verdictOn(target, id)).filter(({ status }) => status);
const isNew = (target, id) => {
  const [now, was] = [verdictOn(target, id), appliedTo(target, id)];
  return was ? now.status !== was.status || now.reason !== was.reason : Boolean(now.status);
};
const countNew = () => targets.flatMap((target) => idsOf(target).filter((id) => isNew(target, id))).length;
const isUnsaved = () => countNew() > 0 && saved !== asYaml();

// JSON's strings are YAML's, but for a few characters that YAML takes only as escapes.
const quoted = (text) => JSON.stringify(text).replace(/[\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]/g, (c) => `\\u${c.charCodeAt().toString(16).padStart(4, "0")}`);

function asYaml() {
  const lines = targets.filter((target) => verdictsOn(target).length).flatMap((target) => [
    `  ${quoted(target.name)}:`,
    ...(target.sha256 ? [`    sha256: ${quoted(target.sha256)}`] : []),
    "    verdicts:",
    ...verdictsOn(target).map(({ id, status, by = byId("by").value, reason }) =>
      `      ${quoted(id)}: {status: ${status}, by: ${quoted(by)}, reason: ${quoted(reason)}}`),
  ]);
  return ["format: 1", "targets:", ...lines, ""].join("\n");
}

function rowFor(target, id) {
  const row = byId("verdict").content.firstElementChild.cloneNode(true);
  const [title, found, status, reason] = all("legend, p, select, input", row);
  const rule = rules.find((each) => each.id === id);
  title.textContent = rule?.title ?? id;
  const machine = appliedTo(target, id)?.found ?? target.found[id] ?? "passed";
  found.textContent = rule?.question ? `Check ${rule.question}.` : `The machine found: ${isJudged(target) ? machine : "nothing"}`;
  ({ status: status.value, reason: reason.value } = verdictOn(target, id));
  reason.required = Boolean(status.value);
  row.dataset.id = id;
  row.addEventListener("input", () => {
    reason.required = Boolean(status.value);
    edits.set(keyOf(target, id), { status: status.value, reason: reason.value.trim() });
    if (!isNew(target, id)) edits.delete(keyOf(target, id));
  });
  return row;
}

function decide(index, ruleId) {
  const target = targets[(current = (index + targets.length) % targets.length)];
  Object.assign(byId("whose"), { text: target.label, href: target.link ?? "" });
  for (const list of all("[data-list]")) list.replaceChildren();
  for (const id of idsOf(target)) {
    const at = rules.findIndex((rule) => rule.id === id);
    if (isJudged(target) && target.marks[at] === " ") continue;
    const isAtIssue = target.marks[at] === "✕" || appliedTo(target, id) || isNew(target, id);
    const kind = typeof rules[at]?.question === "string" ? "manual" : isAtIssue ? "at-issue" : "other";
    document.querySelector(`[data-list=${kind}]`).append(rowFor(target, id));
  }
  dialog.showModal();
  const wanted = all("fieldset", dialog).find((row) => row.dataset.id === ruleId);
  dialog.querySelector("details").open = Boolean(wanted?.closest("details"));
  (wanted?.querySelector("select") ?? byId("whose")).focus();
  return wanted;
}

// A grid has its targets as rows and its rules as columns, or the other way round.
const placeOf = (cell) => ({ ...cell.closest("table").rows[0].cells[cell.cellIndex].dataset, ...cell.parentElement.dataset });

function showProgress() {
  remember({ edits: [...edits], saved, by: byId("by").value });
  byId("progress").textContent = `New verdicts: ${countNew()}, ${isUnsaved() ? "not yet downloaded" : "downloaded"}.`;
  byId("unsaved").hidden = !countNew();
  byId("reasons").replaceChildren(...[...new Set([...edits.values()].map(({ reason }) => reason))].map((reason) => new Option(reason)));
  for (const cell of edits.size ? all(".grid tbody td") : all(".grid [data-draft]")) {
    const { target, rule } = placeOf(cell);
    const edit = edits.get(keyOf(targets[target], rules[rule].id));
    if (edit && isNew(targets[target], rules[rule].id)) cell.dataset.draft = edit.status;
    else delete cell.dataset.draft;
  }
}

function download() {
  for (const [index, target] of targets.entries()) {
    const lacking = verdictsOn(target).find(({ reason }) => !reason);
    if (lacking) return Object.assign(decide(index, lacking.id).querySelector("input"), { value: "" }).reportValidity();
  }
  byId("by").value = byId("by").value.trim();
  if (!byId("by").reportValidity()) return;
  saved = asYaml();
  const href = URL.createObjectURL(new Blob([saved], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: "review.yaml" }).click();
  showProgress();
}

addEventListener("click", ({ target }) => {
  const [link, cell] = [target.closest("a:not([href^='#'])"), target.closest(".grid tbody td")];
  if (link) link.target = countNew() || dialog.open ? "_blank" : "";
  else if (cell?.textContent) decide(Number(placeOf(cell).target), rules[placeOf(cell).rule].id);
  else if (target.dataset.decide) decide(Number(target.dataset.decide));
  else if (target.dataset.step) decide(current + Number(target.dataset.step));
});
addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
for (const type of ["change", "close", "hashchange"]) addEventListener(type, showProgress, true);
byId("download").addEventListener("click", download);
document.body.classList.add("can-review");
showProgress();
