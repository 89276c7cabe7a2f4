// The page of a table view or a seat. They differ in what voiceplay sends them, and in order.

import { trophy } from "./art/icons.js";
import { controls, moves } from "./controls.js";
import { button, html } from "./dom.js";
import { GAMES } from "./games/index.js";
import { header } from "./header.js";
import { banner, log, timer, verdict } from "./panels.js";
import { showPhones } from "./phones.js";
import { showSetup } from "./setup.js";
import { say, term, together } from "./words.js";

export function tablePage(state) {
  const { game, seat, offer, playing } = state;
  const look = game && GAMES[game.name];
  const name = game ? term(`menu-game-${game.view.practice ? "practice" : game.name}`) : "voiceplay";
  const caption = (playing && look.caption(game.view)) || (!offer && name);
  const felt = html(
    "section.felt",
    { "aria-label": say("board") },
    playing && offer && timer(state),
    html("div.board", {}, playing ? look.board(state) : interval(state)),
    playing && banner(state),
  );
  const hand = playing && seat && look.hand(state);
  const cards = !offer && game?.view["road-book"] ? [hand, felt] : [felt, hand]; // what a co-driver's phone is for
  return [
    header(offer ? name : seat, caption, offer ? tableButtons(state) : playing && timer(state)),
    html(
      "main",
      { class: offer ? "table" : "seat", "data-game": game?.name },
      html("p.problem", { role: "alert" }, !state.online && say("offline")),
      html("div.play", {}, cards, (offer || playing) && moves(state), game && verdict(state)),
      html("div.side", {}, game && look.scores(state), log(state)),
      controls(state),
    ),
  ];
}

function tableButtons(state) {
  return [
    state.phones.length > 0 && button(say("phones"), showPhones, { "data-key": "phones" }),
    button(say("new-game"), () => showSetup(state), { "data-key": "new", class: !state.playing && "primary" }),
  ];
}

/** Before the first game and after each. */
function interval({ game, offer }) {
  if (game?.over) return result(game);
  const emblems = Object.values(GAMES).map((look) => html("span.emblem", {}, look.emblem()));
  return html(
    "div.stack",
    {},
    html("div.emblems", { "aria-hidden": "true" }, emblems),
    html("h2.huge", {}, say("between")),
    offer && html("p", {}, say("between-how")),
  );
}

function result({ winners, view }) {
  const won = winners.length > 0 && !view.practice;
  const heading = won ? say("victory", { players: together(winners) }) : say("over");
  return html("div.stack", {}, trophy(), html("h2.huge", {}, heading));
}
