// The story so far, and what a screen reader is told of it.

import { byId, element } from "./dom.js";

const shown = new Map();
let latest = null;
let marked = null;

const prefixOf = ({ kind, secret }) => (kind === "heard" ? "Heard: " : secret ? "For you alone: " : "");

function caption(line) {
  const { id, kind, text, secret } = line;
  const paragraph = element("p", { className: `${kind}${secret ? " secret" : ""}` }, element("b", {}, prefixOf(line)), element("span", {}, text));
  paragraph.dataset.id = id;
  return paragraph;
}

// A paragraph that has not changed is left alone, so that a screen reader keeps its place in the story.
function drawCaptions(captions) {
  const lines = new Map(captions.map((line) => [line.id, line]));
  for (const [id, { line, paragraph }] of shown) {
    if (["text", "kind", "secret"].every((part) => lines.get(id)?.[part] === line[part])) continue;
    paragraph.remove();
    shown.delete(id);
  }
  let next = null;
  for (const line of [...captions].reverse()) {
    if (!shown.has(line.id)) shown.set(line.id, { line, paragraph: byId("captions").insertBefore(caption(line), next) });
    next = shown.get(line.id).paragraph;
  }
}

// Return the captions that are news. A page that has just opened, or whose companion has restarted, has only the last reply.
function freshIn(captions) {
  const [before, last] = [latest, captions.at(-1)];
  latest = last ?? null;
  if (!last || last.reply === null || last.reply === before?.reply) return [];
  const since = before && before.id < last.id ? before.id : Infinity;
  return captions.filter((line) => line.reply === last.reply || (line.reply !== null && line.id > since));
}

// It is one piece of text, since Chromium tells a screen reader of several paragraphs in any order.
function announce(fresh) {
  const wanted = fresh.filter((line) => line.kind !== "heard" && (line.secret || byId("announce").value === "all"));
  const text = wanted.map((line) => prefixOf(line) + line.text).join(" ");
  if (fresh.length) byId("announcer").replaceChildren(...(text ? [element("p", {}, text)] : []));
}

// Return the mark, if it has moved.
function markSpoken(spoken) {
  const words = shown.get(spoken?.id)?.paragraph.lastChild;
  if (words && marked?.words === words && marked.before === spoken.before) return null;
  marked?.words.replaceChildren(marked.words.textContent);
  marked = words ? { words, before: spoken.before } : null;
  if (!words) return null;
  const mark = element("mark", {}, spoken.sentence);
  words.replaceChildren(spoken.before, mark, words.textContent.slice(spoken.before.length + spoken.sentence.length));
  return mark;
}

// Return what is new: the captions, their paragraphs, and the mark on the sentence that is being spoken.
export function drawStory({ captions, spoken }) {
  drawCaptions(captions);
  const lines = freshIn(captions);
  announce(lines);
  return { lines, paragraphs: lines.map((line) => shown.get(line.id).paragraph), mark: markSpoken(spoken) };
}
