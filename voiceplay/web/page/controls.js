// Buttons: the moves that the game offers just now, and the commands that every game has.

import { button, form, html } from "./dom.js";
import { GAMES } from "./games/index.js";
import { press, send } from "./link.js";
import { choiceButton } from "./panels.js";
import { say } from "./words.js";

const OVERRULING = ["count-it", "dont-count-it", "undo"];
const FEW_MOVES = 3; // more are set smaller

export function moves({ choices, game, playing, offer }) {
  const placed = (choice) => playing && !choice.player && GAMES[game.name].places(choice, game.view);
  const commanded = ({ name }) => offer && OVERRULING.includes(name);
  const buttons = choices.filter((c) => !placed(c) && !commanded(c)).map((c) => choiceButton(c));
  const attributes = { "aria-label": say("choices"), class: buttons.length > FEW_MOVES && "many" };
  return buttons.length > 0 && html("section.row.moves", attributes, buttons);
}

export function controls(state) {
  const { offer, playing, paused, loner } = state;
  const command = (name, key = name) => button(say(name), () => press(name), { class: name, "data-key": key });
  return html(
    "section.row.controls",
    { "aria-label": say("controls") },
    offer && playing && OVERRULING.map((name) => command(name)),
    (playing || paused) && command(paused ? "go-on" : "pause", "pause"),
    ["repeat", "help"].map((name) => command(name)),
    playing && loner && GAMES[state.game.name].hasSecrets(state.game) && peekButton(state),
    offer && writer(),
  );
}

function peekButton({ seat }) {
  const toggle = () => {
    sessionStorage.peek = seat ? "" : "on";
    send("peek", { on: !seat });
  };
  return button(say("peek"), toggle, { "aria-pressed": String(Boolean(seat)), "data-key": "peek" });
}

function writer() {
  const write = ({ text }, element) => {
    send("write", { text });
    element.reset();
  };
  const field = { name: "text", maxlength: 200, autocomplete: "off", autocapitalize: "off", required: "" };
  return form(
    { class: "writer" },
    write,
    html("input", { ...field, "aria-label": say("write"), placeholder: say("write") }),
    html("button.button", {}, say("send")),
  );
}
