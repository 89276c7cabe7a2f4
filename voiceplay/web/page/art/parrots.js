// The parrot on the back of Rimtik's cards, and its eight roles.

import { COLOURS, GOLD, INK, PLAIN, WHITE, circle, moved, outlined, oval, path, picture, rect, star, stroke } from "./shapes.js";

const { blue, green, orange, purple, red } = COLOURS;

function bird(body, wing, ...costume) {
  return outlined(
    2.6,
    path("M-14 128L-30 196Q-14 188-6 166L-2 202Q12 176 10 128z", wing),
    path("M-8 130L-12 182Q2 164 4 130z", GOLD),
    path("M-4 38Q-22 30-24 14Q-10 16-2 26Q-6 12 2 4Q12 16 12 34z", GOLD),
    path("M4 32C28 30 38 50 33 72C44 104 32 140 2 142C-28 142-36 112-26 80C-28 54-20 34 4 32z", body),
    path("M-12 80C8 86 10 118-6 138L-36 160C-42 124-36 86-12 80z", wing),
    path("M-12 80C0 84 5 95 4 106Q-2 112-7 104Q-14 114-20 104Q-28 112-34 106C-30 92-23 82-12 80z", GOLD),
    stroke("M-10 116L-24 140M-22 116L-32 138", INK, 1.8),
    oval(13, 56, 13, 14, WHITE, PLAIN),
    path("M26 62Q26 78 40 74L40 62z", INK),
    path("M27 46C48 40 58 60 46 80C44 68 38 66 25 65z", "#ffe9b0"),
    circle(14, 54, 4.6, INK, PLAIN),
    circle(15.5, 52.5, 1.5, WHITE, PLAIN),
    stroke("M8 138v10M15 137v11M22 134v13", INK, 4.5),
    costume,
  );
}

function perch() {
  const leaves = [path("M48 146Q46 124 64 118Q68 138 48 146z", green), path("M52 148Q70 150 70 168Q52 168 52 148z", green)];
  return outlined(2.6, leaves, rect(-66, 142, 130, 10, "#b9793f", { rx: 5 }));
}

const perched = (...plumage) => [perch(), bird(...plumage)];

const ROLES = {
  naturalist: () =>
    perched(green, orange,
      path("M-24 36Q-24 6 4 6Q32 6 32 36z", "#e3cd94"),
      rect(-24, 27, 56, 8, "#8a5a2b"),
      path("M-38 42Q4 24 46 42Q4 38-38 42z", "#e3cd94"),
      stroke("M44 112L32 132", INK, 6),
      circle(51, 101, 13, "#cdeeff")),
  chef: () =>
    perched(orange, blue,
      path("M-18 28C-40 22-30-4-12 2C-6-12 16-12 20 2C40-4 48 22 26 28V40H-18z", WHITE),
      stroke("M-18 31H26", INK, 2),
      path("M8 78L33 74L26 96z", red)),
  globetrotter: () =>
    perched(red, green,
      circle(42, 116, 24, "#7cc7ff"),
      path("M28 100q10-6 14 2t-4 10t2 14q-8 4-10-8t-2-18zM52 108q10-2 11 8t-8 16q-2-8-6-12t3-12z", green, { "stroke-width": 1.6 })),
  famous: () =>
    perched(purple, red,
      stroke("M-22 50L34 48", INK, 3.5),
      moved("translate(13 54)", star(18, INK, { stroke: GOLD })),
      moved("translate(-50 40)", star(13, GOLD)),
      moved("translate(56 18)", star(10, GOLD)),
      moved("translate(58 102)", star(8, GOLD))),
  graduate: () =>
    perched(blue, green,
      path("M-18 24V40Q4 32 26 40V24z", "#39435a"),
      path("M4 2L50 18L4 32L-42 18z", "#39435a"),
      stroke("M4 17L-34 24V48", GOLD, 3.5),
      circle(14, 55, 11, "none")),
  "upside-down": () => moved("rotate(180 0 100)", perched(green, blue)),
  "three-young": () => [
    perch(),
    [[-44, red, blue], [0, orange, green], [44, blue, purple]].map(([x, body, wing]) =>
      moved(`translate(${x - 3} 65) scale(0.56)`, bird(body, wing))),
  ],
  contrary: () =>
    moved("scale(-1 1)", perched(blue, red,
      stroke("M3 40L25 50", INK, 4),
      stroke("M-66 44h26l-7-7M-40 58h-26l7 7", INK, 4))),
};

export function parrot(role) {
  const sun = circle(0, 92, 72, "#fff3d1");
  return picture("-80 -14 160 224", { class: "parrot" }, sun, ROLES[role]?.() ?? perched(red, blue));
}
