// Evaluates expressions in a JavaScript module, as `Evaluator` in ../../python_host.py does.
import fs from "node:fs";
import { createRequire, register } from "node:module";
import readline from "node:readline";
import { PassThrough } from "node:stream";
import { pathToFileURL } from "node:url";

const [file, prompts, compiler] = process.argv.splice(2);
const DEEPEST = 10;
// V8's own words. Any other error was thrown on purpose.
const ACCIDENT = new RegExp(
  "^(ReferenceError|RangeError: Maximum call|TypeError: (Cannot (read|set|add) propert|" +
    "Cannot (assign to|destructure|convert)|.* is not (a function|a constructor|iterable)))",
);
const isObject = (value) => typeof value === "object" && value !== null;

function namesIn(value) {
  if (!value || value === Object.prototype || value === Function.prototype) return [];
  const inherited = namesIn(Object.getPrototypeOf(value));
  return [...new Set([...Object.getOwnPropertyNames(value), ...inherited])];
}

function parts(value, names) {
  if (value instanceof Map) return [...value].map(([key, part]) => [key?.name ?? key, part]);
  return (names ?? namesIn(value)).flatMap((name) => {
    try {
      return [[name, value[name]]];
    } catch {
      return [];
    }
  });
}

function plain(value, keep, above = []) {
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (typeof value === "symbol" || typeof value === "bigint") return value.toString();
  if (!isObject(value)) return typeof value === "function" ? undefined : value;
  if (above.includes(value) || above.length > DEEPEST) return null;
  const within = [...above, value];
  const isList = Array.isArray(value) || value instanceof Set;
  if (isList) return Array.from(value, (item) => plain(item, null, within));
  const kept = parts(value, keep && Object.keys(keep));
  return Object.fromEntries(kept.map(([name, part]) => [name, plain(part, keep?.[name], within)]));
}

function parameters(fn) {
  let text = String(fn).replace(/\/\*[^]*?\*\/|\/\/.*|(["'`])(\\.|(?!\1).)*\1/g, "");
  if (text.startsWith("class")) text = text.match(/\bconstructor\s*\([^]*/)?.[0];
  if (!text) return parameters(Object.getPrototypeOf(fn));
  if (text.includes("[native code]")) text = `(${"unnamed,".repeat(fn.length)})`;
  text = text.replace(/^(async )?([\w$]+)\s*=>/, "($2)").replace(/^[^(]*\(/, "");
  // Whatever stands in brackets folds to one word, so that a destructured parameter is `options`.
  const innermost = /[([{][^()[\]{}]*[)\]}]/g;
  while (innermost.test(text)) text = text.replace(innermost, "options");
  const listed = text.split(")")[0].split(",").filter((part) => /^\s*[\w$]/.test(part));
  return listed.map((part) => [part.split("=")[0].trim(), part.includes("="), false]);
}

function offers(owner, prefix = "") {
  const named = parts(owner).filter(([name]) => /^(?!constructor$|prototype$)[a-z]\w*$/i.test(name));
  return named.flatMap(([name, value]) => {
    const isCallable = typeof value === "function";
    const isClass = isCallable && /^[A-Z]/.test(name) && value.prototype;
    const members = isClass ? namesIn(value.prototype) : null;
    const isGroup = !prefix && (isClass || value?.constructor === Object);
    const offer = [prefix + name, isCallable ? parameters(value) : null, members];
    return [offer, ...(isGroup ? offers(value, `${name}.`) : [])];
  });
}

function isNextState(value, game) {
  if (!isObject(value) || !isObject(game) || value.constructor !== game.constructor) return false;
  if (game.constructor !== Object) return true;
  const lacks = Object.keys(game).filter((key) => !(key in value));
  const isOnlyItsData = lacks.some((key) => typeof game[key] === "function");
  return lacks.length < Object.keys(game).length / 2 && !isOnlyItsData;
}

const compiled = new Map();
function evaluate(code) {
  if (!compiled.has(code)) compiled.set(code, new Function("scope", `with (scope) return (${code});`));
  return compiled.get(code)(scope);
}

let first; // as `new` made it, before any optional key has come
async function answer({ op, calls, values, views }) {
  if (op === "hello") {
    return { protocol: 1, games: [], offers: offers(module), source: fs.readFileSync(file, "utf8") };
  }
  const reply = { state: {} };
  Object.assign(scope, values, calls.length && { result: null, printed: [] });
  if (op === "new") scope.game = undefined;
  try {
    if (op === "new") first = scope.game = await evaluate(calls.shift());
    for (const call of calls) {
      const result = (scope.result = await evaluate(call));
      const returned = [result, ...(isObject(result) ? Object.values(result) : [])];
      scope.game = returned.find((value) => isNextState(value, first)) ?? scope.game;
    }
  } catch (error) {
    const [kind, text] = [error?.constructor?.name, error?.message ?? error].map(String);
    reply.error = [kind, text, !ACCIDENT.test(`${kind}: ${text}`), `${error?.stack}`.split("\n")];
  }
  for (const [view, keep] of Object.entries(views)) {
    try {
      reply.state[view] = plain(await evaluate(view), keep) ?? null;
    } catch {
      reply.state[view] = null;
    }
  }
  return reply;
}

// The engine gets an input and an output of its own, and may not ask for input.
const requests = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const send = process.stdout.write.bind(process.stdout);
const scope = { offers, chance: 0, printed: [], agree: () => true, rng: () => scope.chance };
Object.defineProperty(process, "stdin", { value: new PassThrough() });
process.stdout.write = (text) => scope.printed.push(String(text)) && process.stderr.write(text);
console.warn = console.error = console.log;
globalThis.prompt = () => process.exit(console.log(prompts) ?? 1);
for (const { prototype } of [readline.Interface, readline.promises.Interface]) {
  prototype.question = prototype.prompt = globalThis.prompt;
}
Math.random = scope.rng;
scope.die = () => Math.floor(scope.chance * 6) + 1;
scope.die.roll = scope.die;

register("./typescript.js", import.meta.url, { data: compiler });
const { default: main, "module.exports": _, ...named } = await import(pathToFileURL(file));
const mainName = typeof main === "function" && main.name !== "default" ? main.name : "main";
const module = { ...main, ...(typeof main === "function" && { [mainName]: main }), ...named };
Object.assign(scope, { ...module, ...scope, module, require: createRequire(pathToFileURL(file)) });
for await (const line of requests) {
  const request = JSON.parse(line);
  send(`${JSON.stringify({ seq: request.seq, ...(await answer(request)) })}\n`);
}
process.exit();
