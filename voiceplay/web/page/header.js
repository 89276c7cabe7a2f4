// The strip across the top, with the switch between light and dark.

import { moon } from "./art/icons.js";
import { button, html } from "./dom.js";
import { say } from "./words.js";

const root = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => root.dataset.theme === "dark";

function applyTheme() {
  root.dataset.theme = localStorage.theme ?? (systemDark.matches ? "dark" : "light");
  document.getElementById("theme")?.setAttribute("aria-pressed", isDark());
}

function switchTheme() {
  localStorage.theme = isDark() ? "light" : "dark";
  applyTheme();
}

systemDark.onchange = applyTheme;
applyTheme();

export function header(title, caption, ...buttons) {
  document.title = title === "voiceplay" ? title : `${title} · voiceplay`;
  const theme = { id: "theme", "aria-label": say("dark"), "aria-pressed": String(isDark()) };
  return html(
    "header.header",
    {},
    html("img.logo", { src: "logo.svg", alt: "" }),
    html("div.title", {}, html("h1", {}, title), caption && html("p.quiet", {}, caption)),
    html("div.row", {}, buttons, button(moon(), switchTheme, { ...theme, "data-key": "theme" })),
  );
}
