// The box for a player's own words. What was typed there stays until the companion has taken it.

import { say } from "./connection.js";
import { byId } from "./dom.js";

const MOST_BYTES = 15_900; // The companion takes 16,000 a message, with what is wrapped around the words.
const JOURNAL_ROWS = 6;

const box = byId("say");
let view = null;
let sent = null;
let drafted = { stem: "", text: "" };

const note = (text) => (byId("say-note").textContent = text);

// An example is put in the box with its `words` selected, ready to be typed over. It never replaces a player's own.
export function draft(stem, words) {
  const untouched = [drafted.text, drafted.stem, ""].includes(box.value);
  const continued = stem && drafted.stem && box.value.startsWith(drafted.stem);
  box.focus();
  if (!untouched && !continued) return note(`For example: ${stem}${words}`);
  box.value = stem + (untouched ? words : box.value.slice(drafted.stem.length));
  box.setSelectionRange(stem.length, box.value.length);
  drafted = { stem, text: stem + words };
  note("");
}

// "End of entry" would close the journal on words that are still in the box.
export function holdsAnEntry() {
  if (!view.journal || !box.value.trim()) return false;
  box.focus();
  note("This is not in the journal yet. Press “Write it”, or empty the box.");
  return true;
}

function tooLong(text) {
  const characters = [...text].length;
  const advice = "Nothing is lost: shorten it, or send it in parts.";
  if (characters > view.most) return `That is ${characters.toLocaleString("en")} characters, and ${view.most.toLocaleString("en")} can go at once. ${advice}`;
  return new Blob([JSON.stringify(text)]).size > MOST_BYTES ? `That is too long to go at once. ${advice}` : "";
}

export function submit(event, aloud = false) {
  event.preventDefault();
  const text = box.value.trim().replace(/\s+/g, " ");
  if (text && !note(tooLong(text)) && say(text, aloud)) sent = { text, typed: box.value };
}

function settle(taken) {
  if (taken && box.value.startsWith(sent.typed)) box.value = box.value.slice(sent.typed.length).trimStart();
  // A short line that was refused is mostly typed afresh. A journal entry must not be one key from gone.
  else if (box.value === sent.typed && !view.journal && sent.text.length < 100) box.setSelectionRange(0, box.value.length);
  sent = null;
}

// `fresh` are the captions that have just come.
export function drawBox(next, fresh) {
  const struck = view && next.x_cards !== view.x_cards;
  const opened = Boolean(next.journal) !== Boolean(view?.journal);
  view = next;
  const echo = sent && fresh.find((line) => line.kind === "heard" && line.text === sent.text);
  if (echo || (sent && struck)) settle(!echo?.refused);
  if (box.value === drafted.text && fresh.length && document.activeElement !== box) box.value = "";
  if (!opened) return;
  byId("say-form").classList.toggle("journal", Boolean(view.journal));
  box.rows = view.journal ? JOURNAL_ROWS : 1;
  byId("say-label").textContent = view.journal ? "Your journal entry" : "Or in your own words";
  byId("send").textContent = view.journal ? "Write it" : "Say";
  box.placeholder = view.journal?.example ? `For example: ${view.journal.example}` : "";
  note("");
}

byId("say-form").onsubmit = submit;
box.oninput = () => note("");
box.onkeydown = (event) => {
  const sends = event.ctrlKey || event.metaKey || !(view.journal || event.shiftKey);
  if (event.key === "Enter" && sends && !event.isComposing) submit(event);
};
