// Accessible names, as the browser works them out. It takes milliseconds for each, so the harness
// keeps them from load to load, by the markup that they come from.

const LONGEST_NAMED_TEXT = 300;
const STATE_IN_MARKUP = / (disabled|value|aria-(invalid|disabled|describedby))="[^"]*"/g;
let knownNames = new Map();
let newNames = [];

function isNamed(element, attributes) {
  return attributes["aria-label"] || attributes["aria-labelledby"] || element.labels?.length;
}

function sourceOfName(element) {
  const root = element.getRootNode();
  const ids = element.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
  const labels = [...ids.map((id) => root.getElementById(id)), ...(element.labels ?? [])];
  const written = [element.getAttribute("aria-label"), ...labels.map((at) => at?.textContent)];
  if (written.some(Boolean)) return [element.localName, element.role, ...written].join("|");
  if (element.textContent.length > LONGEST_NAMED_TEXT || element.childElementCount > 9) return null;
  const slotted = element.querySelector("slot") && root.host?.textContent;
  const value = BUTTON_TYPES.has(element.type) && element.value;
  return [element.outerHTML.replace(STATE_IN_MARKUP, ""), slotted, value].join("|").slice(0, 2000);
}

function accessibleName(element) {
  const source = element.localName !== "a" && sourceOfName(element);
  if (!source) return squeeze(element.ariaLabel);
  if (!knownNames.has(source)) {
    // The browser names nothing that is hidden from assistive technology or behind a dialog.
    const modal = selectAll("dialog:modal").length > 0 && !element.closest("dialog:modal");
    if (element.closest("[aria-hidden=true], [inert]")) return squeeze(element.ariaLabel);
    const name = squeeze(element.computedName).slice(0, 300);
    if (modal && !name) return squeeze(element.ariaLabel);
    knownNames.set(source, name);
    newNames.push([source, name]);
  }
  return knownNames.get(source);
}
