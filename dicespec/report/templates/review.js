// A person's verdicts, made in the matrix and downloaded as a review file.
const byId = (id) => document.getElementById(id);
const dialog = byId("deciding");
// An edit belongs to the work as it was, and outlasts a reload.
const keyOf = (target, id) => JSON.stringify([target.name, target.sha256, id]);
const edits = new Map(history.state?.edits);
let saved = history.state?.saved;
let current = 0;
byId("by").value = history.state?.by ?? "";

const appliedTo = (target, id) => target.verdicts.find((verdict) => verdict.id === id);
const verdictOn = (target, id) => edits.get(keyOf(target, id)) ?? appliedTo(target, id) ?? { reason: "" };
const idsOf = (target) => [...new Set([...rules, ...target.verdicts].map(({ id }) => id))];
const verdictsOn = (target) => idsOf(target).map((id) => verdictOn(target, id)).filter((it) => it.status);
const countNew = () => targets.flatMap((target) => idsOf(target).filter((id) => isNew(target, id))).length;
const isUnsaved = () => countNew() > 0 && saved !== asYaml();

function isNew(target, id) {
  const [now, was] = [verdictOn(target, id), appliedTo(target, id)];
  return was ? now.status !== was.status || now.reason !== was.reason : Boolean(now.status);
}

function asYaml() {
  // JSON's strings are YAML's, but for a few characters that YAML takes only as escapes.
  const escaped = (character) => `\\u${character.charCodeAt().toString(16).padStart(4, "0")}`;
  const quoted = (text) => JSON.stringify(text).replace(/[\x7f-\xa0\u2028\u2029\ufeff-\uffff]/g, escaped);
  const lineOf = ({ id, status, by = byId("by").value, reason }) =>
    `      ${quoted(id)}: {status: ${status}, by: ${quoted(by)}, reason: ${quoted(reason)}}\n`;
  const parts = targets.filter((target) => verdictsOn(target).length).map((target) => {
    const digest = target.sha256 ? `    sha256: ${quoted(target.sha256)}\n` : "";
    return `  ${quoted(target.name)}:\n${digest}    verdicts:\n${verdictsOn(target).map(lineOf).join("")}`;
  });
  return `format: 1\ntargets:\n${parts.join("")}`;
}

function rowFor(target, id, rule) {
  const row = byId("verdict").content.firstElementChild.cloneNode(true);
  const [title, about, status, reason] = all("legend, p, select, input", row);
  const found = appliedTo(target, id)?.found ?? target.found[id] ?? (target.marks.trim() ? "passed" : "nothing");
  title.textContent = rule?.title ?? id;
  about.textContent = rule?.question ? `Check ${rule.question}.` : `The machine found: ${found}`;
  ({ status: status.value = "", reason: reason.value } = verdictOn(target, id));
  row.name = id;
  row.addEventListener("input", () => {
    edits.set(keyOf(target, id), { id, status: status.value, reason: reason.value.trim() });
    if (!isNew(target, id)) edits.delete(keyOf(target, id));
  });
  return row;
}

// Opens a target's verdicts, and returns the row of this rule.
function decide(index, ruleId) {
  current = (index + targets.length) % targets.length;
  const target = targets[current];
  Object.assign(byId("whose"), { text: target.label, href: target.link ?? "" });
  for (const list of all("[data-list]")) list.replaceChildren();
  for (const [at, id] of idsOf(target).entries()) {
    if (target.marks[at] === " " && target.marks.trim()) continue; // It is of another game.
    const isAtIssue = target.marks[at] === "✕" || verdictOn(target, id).status;
    const kind = typeof rules[at]?.question === "string" ? "manual" : isAtIssue ? "at-issue" : "other";
    dialog.querySelector(`[data-list=${kind}]`).append(rowFor(target, id, rules[at]));
  }
  dialog.showModal();
  const wanted = all("fieldset", dialog).find((row) => row.name === ruleId);
  unfold(wanted);
  (wanted?.querySelector("select") ?? byId("whose")).focus();
  return wanted;
}

// A grid has its targets as rows and its rules as columns, or the other way round.
function placeOf(cell) {
  const column = cell.closest("table").rows[0].cells[cell.cellIndex];
  const { target, rule } = { ...column.dataset, ...cell.parentElement.dataset };
  return [Number(target), rules[rule].id];
}

function showProgress() {
  remember({ edits: [...edits], saved, by: byId("by").value });
  byId("progress").textContent = `New verdicts: ${countNew()}, ${isUnsaved() ? "not yet " : ""}downloaded.`;
  byId("unsaved").hidden = !countNew();
  const reasons = new Set([...edits.values()].map(({ reason }) => reason));
  byId("reasons").replaceChildren(...[...reasons].map((reason) => new Option(reason)));
  for (const cell of all(edits.size ? ".grid tbody td" : ".grid [data-draft]")) {
    const [index, id] = placeOf(cell);
    if (isNew(targets[index], id)) cell.dataset.draft = verdictOn(targets[index], id).status;
    else delete cell.dataset.draft;
  }
}

function download() {
  for (const [index, target] of targets.entries()) {
    const lacking = verdictsOn(target).find(({ reason }) => !reason);
    if (lacking) return Object.assign(decide(index, lacking.id).elements[1], { required: true }).reportValidity();
  }
  if (!byId("by").reportValidity()) return;
  saved = asYaml();
  const href = URL.createObjectURL(new Blob([saved], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: "review.yaml" }).click();
  showProgress();
}

addEventListener("click", ({ target }) => {
  const [link, cell] = [target.closest("a:not([href^='#'])"), target.closest(".grid tbody td")];
  if (link) link.target = countNew() || dialog.open ? "_blank" : "";
  else if (cell?.textContent) decide(...placeOf(cell));
  else if (target.dataset.decide) decide(Number(target.dataset.decide));
  else if (target.dataset.step) decide(current + Number(target.dataset.step));
});
addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
for (const type of ["change", "close", "hashchange"]) addEventListener(type, showProgress, true);
byId("download").addEventListener("click", download);
document.body.classList.add("can-review");
showProgress();
