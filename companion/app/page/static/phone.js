// What only a seat's phone shows. Once its player has a secret, that and their moves come before the story.

import { drawBoard } from "./boards.js";
import { phone } from "./connection.js";
import { button, byId, element, redraw } from "./dom.js";
import { submit } from "./writing.js";

const names = new Intl.ListFormat("en-GB");
const own = element("div", { id: "own", className: "secret" });
const reply = element("p", { id: "reply", className: "secret" });
const question = element("p", { id: "question" });
const awaited = element("p", { id: "awaited" });
const cover = button("Hide my secrets", () => {
  cover.textContent = document.body.classList.toggle("covered") ? "Show my secrets" : "Hide my secrets";
});
const now = element("section", { id: "now", ariaLabel: "For you now", hidden: true }, own, reply, question, awaited);

let secretsFirst = false;
let needs;

function setUp() {
  document.body.classList.add("phone");
  byId("game").prepend(now);
  cover.hidden = true;
  byId("commands").before(element("div", { className: "buttons small" }, button("Read it to the table", (event) => submit(event, true)), cover));
  // A focus ring that stayed on the X card would tell the neighbours who had played it.
  byId("x-card").addEventListener("pointerdown", (event) => event.preventDefault());
  byId("x-card").addEventListener("click", () => byId("x-card").blur());
}

// The story moves below the moves, into a box that scrolls by itself.
function arrange(first) {
  if (first === secretsFirst) return;
  secretsFirst = document.body.classList.toggle("secrets-first", first);
  byId("choosing")[first ? "after" : "before"](byId("story"));
  if (first) byId("story").tabIndex = 0;
  else byId("story").removeAttribute("tabindex");
}

function waitingFor({ seat, now }) {
  if (!now) return "No game is being played. Your seat is kept until the table is ready.";
  // A list that grew shorter would move the buttons under a thumb.
  if (now.awaited.includes(seat)) return "Choose, in secret.";
  return now.awaited.length ? `Waiting for ${names.format(now.awaited)}.` : "";
}

function write(line, text = "") {
  redraw(line, text, () => [text]);
  line.hidden = !text;
}

// The top comes back into view when the player has something new to do, unless they are typing.
function showNeeds(view, paragraphs) {
  const [before, story] = [needs, byId("story")];
  needs = JSON.stringify([own.shown, view.now.reply, view.moves]);
  if (needs !== before && !(document.activeElement === byId("say") && byId("say").value && !view.now.reply)) scrollTo(0, 0);
  if (paragraphs.length) story.scrollTop += paragraphs[0].getBoundingClientRect().top - story.getBoundingClientRect().top;
  else if (!before) story.scrollTop = story.scrollHeight;
}

// `paragraphs` are the story's new ones. Return whether secrets come first, so that the page does not follow the story.
export function drawPhone(view, paragraphs) {
  const boards = view.boards.filter((board) => board.own);
  arrange(Boolean(view.now && (secretsFirst || boards.length || view.now.awaited.length)));
  redraw(own, boards, () => boards.map(drawBoard));
  write(reply, view.now?.reply);
  write(question, view.now?.question);
  write(awaited, waitingFor(view));
  own.hidden = !boards.length;
  now.hidden = Boolean(view.now) && !secretsFirst;
  cover.hidden = !secretsFirst && !document.body.classList.contains("covered");
  byId("choosing").hidden = byId("side").hidden = !view.now;
  if (secretsFirst) showNeeds(view, paragraphs);
  return secretsFirst;
}

if (phone) setUp();
