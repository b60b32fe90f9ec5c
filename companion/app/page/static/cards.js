// Playing cards: a face, and a way to name a real one by its rank and suit.

import { button, capitalised, drawing, element } from "./dom.js";

const RANKS = new Map([
  ["A", "ace"], ["2", "two"], ["3", "three"], ["4", "four"], ["5", "five"], ["6", "six"], ["7", "seven"],
  ["8", "eight"], ["9", "nine"], ["10", "ten"], ["J", "jack"], ["Q", "queen"], ["K", "king"],
]);
const SUITS = new Map([["S", ["♠", "spades"]], ["H", ["♥", "hearts"]], ["D", ["♦", "diamonds"]], ["C", ["♣", "clubs"]]]);

const parts = (code) => [code.slice(0, -1), ...(SUITS.get(code.at(-1)) ?? ["?", "any suit"])];

export function cardName(code) {
  const [rank, , suit] = parts(code);
  return `${RANKS.get(rank) ?? "a card"} of ${suit}`;
}

// With `onclick`, the card is a button.
export function cardFace(code, onclick) {
  const [rank, sign] = parts(code);
  const className = `card suit-${code.at(-1)}`;
  const card = onclick ? button("", onclick, className) : element("div", { className });
  card.append(drawing("face", `${rank}${sign}\uFE0E`), element("span", { className: "name" }, capitalised(cardName(code))));
  return card;
}

// The rank and the suit are pressed in either order, and `picked` gets the card once there are both.
export function cardPicker(title, picked) {
  const chosen = {};
  const picker = element("div", { className: "picker", role: "group", ariaLabel: title }, element("p", { ariaHidden: "true" }, title));
  const row = (part, choices) => {
    const buttons = choices.map(([value, name, ...shown]) => {
      const choice = button("", () => {
        chosen[part] = value;
        for (const other of buttons) other.ariaPressed = other === choice;
        if (!(chosen.rank && chosen.suit)) return;
        picked(chosen.rank + chosen.suit);
        chosen.rank = chosen.suit = null;
        for (const other of picker.querySelectorAll("button")) other.ariaPressed = false;
      });
      choice.append(...shown);
      return Object.assign(choice, { ariaLabel: name, ariaPressed: false });
    });
    return element("div", { className: "buttons", role: "group", ariaLabel: capitalised(part) }, ...buttons);
  };
  const ranks = [...RANKS].map(([rank, name]) => [rank, Number(rank) ? rank : capitalised(name), rank]);
  const suits = [...SUITS].map(([suit, [sign, name]]) => [suit, capitalised(name), `${sign}\uFE0E ${capitalised(name)}`]);
  picker.append(row("rank", ranks), row("suit", suits));
  return picker;
}
