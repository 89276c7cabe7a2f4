// The page's words come from the server, in the announcer's language.

import { html } from "./dom.js";

let words = {};

export function learn({ lang, words: given }) {
  words = given;
  document.documentElement.lang = lang;
}

/** A message of any file, by its full id, if there is one. */
export const term = (id) => words[id];

/** A message of web.ftl. */
export const say = (id, facts = {}) => words[`web-${id}`].replace(/{(\w+)}/g, (_, name) => facts[name]);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Text that the server has cut into runs of one language each. */
export const runs = (text) => text.map(([run, lang]) => html("span", { lang }, run));

export const together = (names) => new Intl.ListFormat(document.documentElement.lang).format(names);

export function number(value, decimals = 1) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(document.documentElement.lang, digits);
}

export const seconds = (value, decimals) => say("seconds", { seconds: number(value, decimals) });
