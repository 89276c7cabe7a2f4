// The form that starts a game. voiceplay says what is on offer, and whether it can be played.

import { drawDialog, showDialog } from "./dialog.js";
import { form, html } from "./dom.js";
import { GAMES } from "./games/index.js";
import * as practice from "./games/practice.js";
import { send } from "./link.js";
import { capital, say, term } from "./words.js";

let game, problem;

export function showSetup(state) {
  game = (state.game?.view.practice ? "practice" : state.game?.name) ?? Object.keys(state.offer.games)[0];
  problem = "";
  showDialog("new-game", setupForm);
}

export function showProblem(text) {
  problem = text;
  drawDialog();
}

function chooseGame(event) {
  game = event.target.value;
  showProblem("");
}

function start({ bots, box, ...fields }) {
  showProblem("");
  send("start", { ...fields, bots: bots ? Number(bots) : null, box: Boolean(box) });
}

function setupForm({ offer, game: last, playing }) {
  const { languages, variants } = offer.games[game];
  const lang = [last?.lang, document.documentElement.lang].find((each) => languages.includes(each));
  const counts = Array.from({ length: offer.seats }, (_, count) => String(count));
  const alone = game === "practice";
  const people = last?.players.slice(0, alone ? 1 : undefined).join(", ");
  const names = { name: "players", value: people, maxlength: 400, autocomplete: "off" };
  const tiles = Object.keys(offer.games).map(tile);
  return form(
    { class: "setup" },
    start,
    html("fieldset.tiles", { onchange: chooseGame }, html("legend", {}, say("setup-game")), tiles),
    html("label.field.wide", {}, say(alone ? "player" : "setup-players"), html("input", names)),
    select("lang", game, languages, (each) => term(`menu-lang-${each}`), lang),
    select("variant", game, variants, (each) => term(`${alone ? "rally" : game}-variant-${each}`)),
    !alone && select("bots", "", ["", ...counts], (each) => each || say("setup-bots-usual")),
    select("timers", "", offer.timers, (each) => term(`menu-timers-${each}`)),
    !alone && html("label.check.wide", {}, html("input", { type: "checkbox", name: "box" }), say("setup-box")),
    html("p.problem.wide", { role: "alert" }, problem && [say("setup-refused"), " ", html("span", { lang: "en" }, problem)]),
    playing && html("p.quiet.wide", {}, say("setup-leaves")),
    html("button.button.primary.wide", {}, say("setup-start")),
  );
}

function tile(name) {
  const radio = html("input", { type: "radio", name: "game", value: name, checked: name === game });
  const art = html("span.emblem", { "aria-hidden": "true" }, (GAMES[name] ?? practice).emblem());
  return html("label.tile", { "data-game": name }, art, html("span.name", {}, radio, term(`menu-game-${name}`)));
}

/** It keeps what the user has chosen until `key` changes. */
function select(name, key, values, label, chosen) {
  const options = values.map((value) => html("option", { value, selected: value === chosen }, capital(label(value))));
  return html("label.field", { "data-key": name + key }, say(`setup-${name}`), html("select", { name }, options));
}
