// Records what the page does besides drawing: dialogs, leaving, storage and random numbers.

const events = [];
const note = (kind, text = "") => events.length < 100 && events.push([kind, String(text)]);
const conduct = { confirms: true, random: null, draws: 0, staysOnPage: false };

window.alert = (text) => void note("alert", text);
window.confirm = (text) => (note("confirm", text), conduct.confirms);
window.prompt = (text, offered) => (note("prompt", text), answerTo(String(text), offered));
window.open = (url) => (note("request", new URL(url ?? "", location.href)), null);
window.print = window.close = () => {};
addEventListener("invalid", (event) => note("invalid", event.target.validationMessage), true);

// A question that comes again at once has had its answer refused, and gets another.
const OTHER_ANSWERS = ["2", "Ann", "20", "Bob", "yes"];
const prompts = { asked: 0, names: 0, repeats: 0, last: null };
function answerTo(question, offered) {
  const given = answers[prompts.asked++];
  prompts.repeats = question === prompts.last ? prompts.repeats + 1 : 0;
  prompts.last = question;
  if (given !== undefined) return given;
  if (prompts.repeats > 1) return OTHER_ANSWERS[(prompts.repeats - 2) % OTHER_ANSWERS.length];
  return plausibleAnswer(question, offered);
}

// A name has only letters, since some forms take nothing else.
function plausibleAnswer(question, offered) {
  const isForAName = /name|who\b|called/i.test(question);
  if (!isForAName && /(how many|number of)(?! points)/i.test(question)) return String(offered || 2);
  if (!isForAName && /score|points|goal|target|play (up )?to|to win/i.test(question)) {
    return String(goal ?? (offered || 20));
  }
  return isForAName || !offered ? `Player${"AB"[prompts.names++ % 2]}` : String(offered);
}

// These two can bypass a proxy.
for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection", "WebTransport"]) {
  window[name] = function () {
    note("request", name);
    throw new DOMException("pages under test have no network", "NetworkError");
  };
}

// A page that left by itself would race with the look at it. It is held, and the harness follows.
let destination = null;
let submission = null;
let isRestored = false;
addEventListener("submit", (event) => (submission = event), true);
addEventListener("pageshow", (event) => (isRestored ||= event.isTrusted && event.persisted));
window.navigation?.addEventListener("navigate", (event) => {
  const { url, sameDocument } = event.destination;
  if (sameDocument || event.downloadRequest !== null || !event.cancelable) return;
  event.preventDefault();
  if (new URL(url).origin !== location.origin) return void note("request", url);
  note(conduct.staysOnPage ? "restart" : "leaving", url);
  if (!conduct.staysOnPage) destination = event.navigationType === "reload" ? location.href : url;
});

// Seeded, so that a run repeats; while the harness supplies faces, it repeats a list.
let randomState = 1;
// A page that draws until it likes the number would never stop on a pinned one.
const MOST_PINNED_DRAWS = 10000;
const MOST_NOTED_DRAWS = 60; // Confetti must not crowd an alert out.
Math.random = () => {
  if (conduct.random !== null && ++conduct.draws <= MOST_PINNED_DRAWS) {
    if (conduct.draws <= MOST_NOTED_DRAWS) note("random");
    return conduct.random[(conduct.draws - 1) % conduct.random.length];
  }
  if (conduct.draws === MOST_PINNED_DRAWS + 1) events.push(["random", "refused"]);
  randomState = (randomState * 48271) % 2147483647;
  return randomState / 2147483647;
};

let touchedStorage = false;
const STORES = ["localStorage", "sessionStorage", "indexedDB", "caches", "cookieStore", "cookie", "storage"];
for (const owner of [window, Document.prototype, Navigator.prototype]) {
  for (const name of STORES) watch(owner, name, () => (touchedStorage = true));
}

const result = (request) =>
  new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = request.onblocked = () => resolve(null);
  });

async function stored() {
  const entries = {};
  if (!touchedStorage) return entries;
  for (const name of ["localStorage", "sessionStorage"]) {
    for (const [key, value] of Object.entries(window[name])) entries[`${name} ${key}`] = value;
  }
  for (const cookie of document.cookie.split("; ").filter(Boolean)) {
    entries[`cookie ${cookie.split("=")[0]}`] = cookie;
  }
  await realPause();
  for (const { name } of await window.indexedDB.databases()) {
    const database = await result(window.indexedDB.open(name));
    for (const store of database?.objectStoreNames ?? []) {
      const records = await result(database.transaction(store).objectStore(store).getAll());
      if (records?.length) entries[`IndexedDB ${name}/${store}`] = withBuiltIns(() => stringify(records));
    }
    database?.close();
  }
  return entries;
}

// The last thing done to a document: it must leave nothing for the next check to find.
function retire() {
  isRetired = true;
  for (const type of PARTING_EVENTS) window[`on${type}`] = document[`on${type}`] = null;
  conduct.staysOnPage = false;
  window.name = "";
  if (history.state !== null) history.replaceState(null, "");
  if (touchedStorage) window.sessionStorage.clear();
  return touchedStorage;
}
Object.defineProperty(window, "__dicespecRetire", { value: retire });
