// The legal moves, as buttons.

import { cardFace, cardName, cardPicker } from "./cards.js";
import { say } from "./connection.js";
import { button, byId, capitalised, element, redraw } from "./dom.js";
import { draft, holdsAnEntry } from "./writing.js";

const MOST_BUTTONS = 8;

let offered = [];

function choose(move) {
  if (move.draft) draft("", move.say);
  else if (!holdsAnEntry()) say(move.say);
}

const labelOf = (move) => capitalised(move.say) + (move.draft ? "…" : "");

// A move that names a card is made with this one instead. Any words that go with it are the player's to write.
function chooseWith(move, card) {
  const named = move.before + cardName(card);
  if (!move.draft) return say(named + move.after);
  const [, gap, words] = move.after.match(/^([,\s]*)(.*)$/s);
  draft(named + gap, words);
}

export function playCard(card) {
  chooseWith(offered.find((move) => move.secret && move.card === card), card);
}

function dealtCards(group) {
  const cards = [...new Set(group.map((move) => move.card))].map((card) => cardFace(card, () => playCard(card)));
  for (const card of cards) card.classList.add("secret");
  return element("div", { className: "hand", role: "group", ariaLabel: "Play a card" }, ...cards);
}

// There is one picker, and if several players could have the card, a list of them.
function realCards(group) {
  const ways = [...new Map(group.map((move) => [move.before, move])).values()];
  const whose = element("select", { ariaLabel: "Whose card" }, ...ways.map((move) => element("option", {}, `${capitalised(move.before)}…`)));
  const picker = cardPicker("Pick the card's rank and suit", (card) => chooseWith(ways[whose.selectedIndex], card));
  if (ways.length > 1) picker.firstChild.after(whose);
  return picker;
}

function controlsFor(group) {
  if (group[0].card) return group[0].secret ? dealtCards(group) : realCards(group);
  // Every secret move takes one tap, so that an attack is no slower than a rest.
  if (group.length <= MOST_BUTTONS || group[0].secret) return group.map((move) => button(labelOf(move), () => choose(move), move.secret ? "secret" : ""));
  const choice = element("select", { ariaLabel: `One of ${group.length}, such as ${group[0].say}` });
  choice.append(...group.map((move) => element("option", {}, labelOf(move))));
  return element("div", { className: "row" }, choice, button("Choose", () => choose(group[choice.selectedIndex])));
}

function grouped(moves) {
  const groups = new Map();
  for (const move of moves) {
    const key = move.card ? `${move.group}/card/${move.secret}` : move.group;
    groups.set(key, [...(groups.get(key) ?? []), move]);
  }
  return [...groups.values()];
}

export function drawMoves(view) {
  offered = view.moves;
  const choosing = byId("moves").contains(document.activeElement);
  const changed = redraw(byId("moves"), view.moves, (moves) => grouped(moves).flatMap(controlsFor));
  if (changed && choosing) byId(view.journal ? "say" : "moves-title").focus({ preventScroll: true });
}
