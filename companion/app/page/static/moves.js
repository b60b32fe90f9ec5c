// The legal moves, as buttons.

import { say } from "./connection.js";
import { button, byId, capitalised, element, redraw } from "./dom.js";

const MOST_BUTTONS = 8;

function choose(move) {
  if (!move.draft) return say(move.say);
  byId("say").value = move.say;
  byId("say").focus();
  byId("say").select();
}

const labelOf = (move) => capitalised(move.say) + (move.draft ? "…" : "");

function buttonsFor(moves) {
  const groups = new Map();
  for (const move of moves) groups.set(move.group, [...(groups.get(move.group) ?? []), move]);
  return [...groups.values()].flatMap((group) => {
    if (group.length <= MOST_BUTTONS) return group.map((move) => button(labelOf(move), () => choose(move), move.secret ? "secret" : ""));
    const choice = element("select", { ariaLabel: `One of ${group.length}, such as ${group[0].say}` });
    choice.append(...group.map((move) => element("option", {}, labelOf(move))));
    return element("div", { className: "row" }, choice, button("Choose", () => choose(group[choice.selectedIndex])));
  });
}

export function drawMoves(view) {
  const choosing = byId("moves").contains(document.activeElement);
  if (redraw(byId("moves"), view.moves, buttonsFor) && choosing) byId("moves-title").focus({ preventScroll: true });
}
