// What a phone sees until it has a seat.

import { parrot } from "./art/parrots.js";
import { form, html } from "./dom.js";
import { header } from "./header.js";
import { join } from "./link.js";
import { say } from "./words.js";

export function joinPage(reason) {
  const field = { name: "code", inputmode: "numeric", autocomplete: "off", maxlength: 12, required: "" };
  return [
    header("voiceplay"),
    html(
      "main.join",
      {},
      form(
        { class: "felt" },
        ({ code }) => join(code),
        parrot(),
        html("h2.large", {}, say("join")),
        html("p", {}, say("join-how")),
        html("label.field", {}, say("join-code"), html("input.code", field)),
        html("p.problem", { role: "alert" }, reason !== "stranger" && say(`refused-${reason}`)),
        html("button.button.primary", {}, say("join-go")),
      ),
      html("p.quiet", {}, say("join-table")),
    ),
  ];
}
