// Drawing a game's boards. Nothing is told by colour or place alone: each has its words.

import { capitalised, element } from "./dom.js";

const RANKS = { A: "ace", J: "jack", Q: "queen", K: "king", "?": "a card" };
const SUITS = { S: ["♠", "spades"], H: ["♥", "hearts"], D: ["♦", "diamonds"], C: ["♣", "clubs"], "?": ["?", "any suit"] };

const list = (className, items) => element("ul", { className }, ...items);
const drawing = (className, text) => element("span", { className, ariaHidden: "true" }, text);

function card(code) {
  const [rank, suit] = [code.slice(0, -1), code.slice(-1)];
  const [sign, name] = SUITS[suit];
  const words = element("span", { className: "name" }, `${capitalised(RANKS[rank] ?? rank)} of ${name}`);
  return element("li", { className: `card suit-${suit}` }, drawing("face", `${rank}${sign}\uFE0E`), words);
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

function place({ row, column, label, here }) {
  const item = element("li", { className: here ? "here" : "" }, label, here ? " (here)" : "");
  item.append(element("span", { className: "unseen" }, `, row ${row}, column ${column}`));
  item.style.gridArea = `${row} / ${column}`;
  return item;
}

const DRAW = {
  facts: ({ lines }) => list("facts", lines.map((line) => element("li", {}, line))),
  hand: ({ cards }) => (cards.length ? list("hand", cards.map(card)) : element("p", {}, "No cards.")),
  meters: ({ meters }) => list("meters", meters.map(meter)),
  letters: ({ word }) =>
    element("p", { className: "letters" }, ...[...word].map((letter) => drawing("letter", letter)), element("span", { className: "unseen" }, word)),
  wheel: ({ segments }) => wheel(segments),
  map: ({ places }) => list("map", places.map(place)),
};

export const drawBoard = (board) => element("section", { className: `board board-${board.kind}` }, element("h2", {}, board.title), DRAW[board.kind](board));
