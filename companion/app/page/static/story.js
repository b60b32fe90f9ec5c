// The story so far, and what a screen reader is told of it.

import { byId, element, redraw } from "./dom.js";

let announced = null;

function caption({ kind, text, secret }) {
  const prefix = kind === "heard" ? "Heard: " : secret ? "For you alone: " : "";
  return element("p", { className: `${kind}${secret ? " secret" : ""}` }, element("b", {}, prefix), text);
}

export function drawStory({ captions }) {
  const lastHeard = captions.findLastIndex((line) => line.kind === "heard" && !line.secret);
  const start = Math.max(lastHeard, captions.length - 6, 0);
  redraw(byId("old-captions"), captions.slice(0, start), (lines) => lines.map(caption));
  redraw(byId("captions"), captions.slice(start), (lines) => lines.map(caption));
  byId("earlier").hidden = start === 0;
  const newest = captions.at(-1)?.id ?? 0;
  const fresh = announced === null || newest < announced ? captions.slice(start) : captions.filter((line) => line.id > announced);
  const wanted = fresh.filter((line) => line.kind !== "heard" && (line.secret || byId("announce").value === "all"));
  if (fresh.length) byId("announcer").replaceChildren(...wanted.map(caption));
  announced = newest;
}
