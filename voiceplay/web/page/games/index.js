// How each game looks. A game's module exports:
//
//   emblem()              its picture in the set-up form
//   caption(view)         the line under the title
//   board(state)          what lies on the table
//   hand(state)           what one seat holds
//   scores(state)
//   places(choice, view)  whether the board or the hand draws this choice, and not the row of moves
//   hasSecrets(game)      whether a seat sees more than the room does

import * as rally from "./rally.js";
import * as rimtik from "./rimtik.js";
import * as rumble from "./rumble.js";

export const GAMES = { rumble, rally, rimtik };
