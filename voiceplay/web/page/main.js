// Takes what voiceplay sends, and draws the page from it. No rule of any game is known here.

import { drawDialog, hideDialog } from "./dialog.js";
import { patch, tick } from "./dom.js";
import { joinPage } from "./join.js";
import { open, send } from "./link.js";
import { showProblem } from "./setup.js";
import { tablePage } from "./table.js";
import { learn } from "./words.js";

let state = null;
let offer = null; // the games that can be set up: only a table view is told

const slapButton = () => document.querySelector(".play > [data-name=slap]");

function draw() {
  const slapping = slapButton();
  patch(document.getElementById("page"), tablePage(state));
  if (!slapping) slapButton()?.focus(); // a race is no time to tab through the page
  drawDialog(state);
}

const receivers = {
  words: learn,
  started: hideDialog,
  problem: ({ text }) => showProblem(text),
  welcome(message) {
    offer = message.offer;
    if (offer && sessionStorage.peek) send("peek", { on: true });
  },
  state(message) {
    const received = performance.now();
    state = { ...message, offer, online: true, age: () => (performance.now() - received) / 1000 };
    draw();
  },
  offline() {
    if (!state?.online) return;
    const age = state.age();
    state = { ...state, online: false, age: () => age };
    draw();
  },
  refused(message) {
    state = null;
    learn(message);
    hideDialog();
    patch(document.getElementById("page"), joinPage(message.reason));
  },
};

open((message) => receivers[message.type](message));
setInterval(tick, 100);
