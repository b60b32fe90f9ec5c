// A map: a drawing of the places and their exits, and then the same in words, at the size of all other text.

import { capitalised, element } from "./dom.js";

const ACROSS = 30;
const DOWN = 38;
const RADIUS = 18;

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const centre = ({ row, column }) => [(column - 1) * ACROSS + RADIUS + 2, (row - 1) * DOWN + RADIUS + 2];

function drawn(places, known) {
  const lines = places.flatMap((place) =>
    place.exits.map((exit) => {
      const [[x1, y1], [x2, y2]] = [centre(place), centre(known.get(exit.to))];
      return shape("line", { x1, y1, x2, y2 });
    }),
  );
  const spots = places.map((place) => {
    const [x, y] = centre(place);
    const kind = `${place.label ? "entered" : ""} ${place.here ? "here" : ""}`;
    return shape("g", { class: kind }, shape("circle", { cx: x, cy: y, r: RADIUS }), shape("text", { x, y }, place.id));
  });
  const [width, height] = [0, 1].map((axis) => Math.max(...places.map((place) => centre(place)[axis])) + RADIUS + 2);
  return shape("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, ...lines, ...spots);
}

function inWords({ id, label, here, exits }) {
  const ways = exits.map((exit) => `${capitalised(exit.label)}, to ${exit.to}.`).join(" ");
  return element("li", {}, element("b", {}, `${id}: ${label}${here ? " (here)" : ""}.`), ` ${ways || "No exits."}`);
}

export function drawMap(places) {
  const known = new Map(places.map((place) => [place.id, place]));
  const entered = places.filter((place) => place.label).sort((one, other) => other.here - one.here);
  return element("div", { className: "map" }, drawn(places, known), element("ul", {}, ...entered.map(inWords)));
}
