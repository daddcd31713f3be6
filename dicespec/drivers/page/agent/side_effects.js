// Records what the page does besides drawing: dialogs, leaving, storage and random numbers.

let events = [];
const note = (kind, text = "") => events.length < 100 && events.push([kind, String(text)]);
const conduct = { confirms: true, random: null, staysOnPage: false };

window.alert = (text) => void note("alert", text);
window.confirm = (text) => (note("confirm", text), conduct.confirms);
window.prompt = (text, offered) => (note("prompt", text), offered ?? "");
window.open = (url) => (note("request", new URL(url ?? "", location.href)), null);
window.print = () => {};
addEventListener("invalid", (event) => note("invalid", event.target.validationMessage), true);

// These two can bypass a proxy.
for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection", "WebTransport"]) {
  window[name] = function () {
    note("request", name);
    throw new DOMException("pages under test have no network", "NetworkError");
  };
}

let isLeaving = false;
addEventListener("pagehide", () => (isLeaving = false));
window.navigation?.addEventListener("navigate", (event) => {
  if (event.destination.sameDocument || event.downloadRequest !== null) return;
  if (!event.destination.url.startsWith(location.protocol)) return;
  const kept = conduct.staysOnPage && event.cancelable;
  if (kept) event.preventDefault();
  isLeaving = !kept;
  note(kept ? "restart" : "leaving", event.destination.url);
});

// Seeded, so that a run repeats; pinned while the harness supplies a face.
let randomState = 1;
Math.random = () => {
  if (conduct.random !== null) {
    note("random");
    return conduct.random;
  }
  randomState = (randomState * 48271) % 2147483647;
  return randomState / 2147483647;
};

let touchedStorage = false;
function watchAccess(owner, name) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  if (!original?.get) return;
  const watched = (access) =>
    access &&
    function (...args) {
      touchedStorage = true;
      return access.apply(this, args);
    };
  const accessors = { get: watched(original.get), set: watched(original.set) };
  Object.defineProperty(owner, name, { ...original, ...accessors });
}
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches", "cookieStore"]) {
  watchAccess(window, name);
}
watchAccess(Document.prototype, "cookie");
watchAccess(Navigator.prototype, "storage");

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
  for (const { name } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name));
    for (const store of database?.objectStoreNames ?? []) {
      const records = await result(database.transaction(store).objectStore(store).getAll());
      if (records?.length) entries[`IndexedDB ${name}/${store}`] = JSON.stringify(records);
    }
    database?.close();
  }
  return entries;
}

// A page may write its last words as it is left, after its storage has been cleared.
const PARTING_EVENTS = ["beforeunload", "pagehide", "unload", "visibilitychange"];
let isRetired = false;
const silence = (event) => isRetired && event.stopImmediatePropagation();
const addPageListener = EventTarget.prototype.addEventListener;
EventTarget.prototype.addEventListener = function (type, ...rest) {
  // Only beside a listener of the page's own: an unload listener would rule out a real Back.
  if (PARTING_EVENTS.includes(type)) addPageListener.call(this, type, silence, true);
  return addPageListener.call(this, type, ...rest);
};

// The last thing done to a document: it must leave nothing for the next check to find.
function retire() {
  isRetired = true;
  for (const type of PARTING_EVENTS) window[`on${type}`] = document[`on${type}`] = null;
  conduct.staysOnPage = false;
  window.name = "";
  if (history.state !== null) history.replaceState(null, "");
  if (touchedStorage) sessionStorage.clear();
  return touchedStorage;
}
