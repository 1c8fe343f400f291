// Describes a JavaScript value for a trace. It calls none of the program's own code.

"use strict";

const { EventEmitter } = require("events");
const { types } = require("util");

const MOST_CHARACTERS = 200;
const MOST_FLAT_ITEMS = 100;
const MOST_NESTED_ITEMS = 16;
const MOST_LEVELS = 3;

/** @type {(value: unknown) => value is unknown[]} */
const isList = (value) =>
  !types.isProxy(value) && (Array.isArray(value) || types.isTypedArray(value));

/** @type {(value: object) => [string, unknown][]} Its properties, but for those with a getter. */
const fields = (value) =>
  Object.entries(Object.getOwnPropertyDescriptors(value))
    .filter(([, property]) => "value" in property && property.enumerable)
    .map(([name, property]) => [name, property.value]);

/** @type {<T>(items: Iterable<T>, show: (item: T) => string) => string} As many as could be shown. */
function joined(items, show) {
  let result = "";
  for (const item of items) {
    result += (result ? ", " : "") + show(item);
    if (result.length > MOST_CHARACTERS) break;
  }
  return result;
}

/** @type {(value: any, levels: number) => string | null} Null for a function, a module or a reader. */
function text(value, levels) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, MOST_CHARACTERS));
  if (typeof value === "function") return null;
  if (typeof value !== "object" || value === null) return String(value);
  if (levels === 0 || types.isProxy(value) || value instanceof EventEmitter) return null;

  /** @type {(item: unknown) => string} */
  const inner = (item) => text(item, levels - 1) ?? "…";
  if (isList(value)) return `[${joined(value, inner)}]`;
  if (types.isSet(value)) return `{${joined(value, inner)}}`;
  if (types.isMap(value)) return `{${joined(value, (entry) => entry.map(inner).join(": "))}}`;
  const own = fields(value);
  if (own.some(([, item]) => typeof item === "function")) return null;
  return `{${joined(own, ([name, item]) => `${name}: ${inner(item)}`)}}`;
}

/** @type {(value: unknown, levels?: number) => unknown} As the record has it, or null. */
function described(value, levels = MOST_LEVELS) {
  if (!isList(value) || levels === 0) {
    const whole = text(value, MOST_LEVELS);
    const isLong = whole !== null && whole.length > MOST_CHARACTERS;
    // Through a buffer, half of a pair of surrogates becomes a character that JSON's readers take.
    return isLong ? `${Buffer.from(whole.slice(0, MOST_CHARACTERS))}…` : whole;
  }
  const isNested = levels < MOST_LEVELS || isList(value[0]);
  const length = Math.min(value.length, isNested ? MOST_NESTED_ITEMS : MOST_FLAT_ITEMS);
  const items = Array.from({ length }, (_, at) => described(value[at], levels - 1) ?? "…");
  return length === value.length ? items : { items, length: value.length };
}

module.exports = { described, fields };
