// Module hooks that do a bundler's work. Node's own stripping of types refuses enums and more.
import { readFileSync } from "node:fs";
import { compileFunction } from "node:vm";

let compiler, ts;
export const initialize = (path) => (compiler = path);

export const resolve = (name, context, next) =>
  next(name, context).catch((error) => {
    const ending = context.parentURL?.endsWith(".ts") ? ".ts" : ".js";
    return next(name.replace(/(\.js)?$/, ending), context).catch(() => Promise.reject(error));
  });

export function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  ts ??= compileFunction(`${readFileSync(compiler, "utf8")}\nreturn ts;`)();
  const options = { module: "esnext", target: "es2022" };
  const mistakes = [];
  const source = ts.transpile(readFileSync(new URL(url), "utf8"), options, url, mistakes);
  for (const { file, start, messageText } of mistakes) {
    const line = file.getLineAndCharacterOfPosition(start).line + 1;
    throw new SyntaxError(`${url}:${line}: ${messageText}`);
  }
  return { format: "module", source, shortCircuit: true };
}
