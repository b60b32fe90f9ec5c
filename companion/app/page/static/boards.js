// Drawing a game's boards. Nothing is told by colour or place alone: each has its words.

import { cardFace } from "./cards.js";
import { drawing, element } from "./dom.js";
import { drawMap } from "./map.js";
import { playCard } from "./moves.js";

const list = (className, items) => element("ul", { className }, ...items);

function card(code, playable) {
  const face = cardFace(code, playable.includes(code) ? () => playCard(code) : null);
  return element("li", {}, face);
}

function meter({ name, value, most, note }) {
  const pips = most <= 10 ? "●".repeat(Math.min(value, most)) + "○".repeat(Math.max(0, most - value)) : null;
  const gauge = pips ? drawing("pips", pips) : element("progress", { value, max: most, ariaHidden: "true" });
  return element("li", {}, element("b", {}, name), " ", gauge, ` ${value} of ${most}${note ? `, ${note}` : ""}`);
}

function wheel(segments) {
  let first = 1;
  const items = segments.map(([label, size]) => {
    const span = size > 1 ? `${first} to ${first + size - 1}` : `${first}`;
    first += size;
    return element("li", {}, drawing("pips", "◆".repeat(size)), ` ${span}: ${label}`);
  });
  return list("wheel", items);
}

function letters(word) {
  const board = element("p", { className: "letters" }, ...[...word].map((letter) => drawing("letter", letter)));
  board.append(element("span", { className: "unseen" }, word));
  board.style.setProperty("--letters", [...word].length);
  return board;
}

const DRAW = {
  facts: ({ lines }) => list("facts", lines.map((line) => element("li", {}, line))),
  hand: ({ cards, playable = [] }) => (cards.length ? list("hand", cards.map((code) => card(code, playable))) : element("p", {}, "No cards.")),
  meters: ({ meters }) => list("meters", meters.map(meter)),
  letters: ({ word }) => letters(word),
  wheel: ({ segments }) => wheel(segments),
  map: ({ places }) => drawMap(places),
};

export const drawBoard = (board) => element("section", { className: `board board-${board.kind}` }, element("h2", {}, board.title), DRAW[board.kind](board));
