// Keeping the story in view: a new passage from its first word, and then the sentence that is being spoken.

import { byId } from "./dom.js";

const MARGIN = 8;
const MOST_FOR_THE_HEARD = 0.3; // What the player said is shown above the answer if it takes no more of the screen than this.

let passage = [];
let touched = false;

const top = (part) => part.getBoundingClientRect().top;
const bottom = (part) => part.getBoundingClientRect().bottom;
const ceiling = () => bottom(byId("bar")) + MARGIN;

// Show as much as fits of what follows `first`, down to the end of the moves.
function showFrom(first) {
  const last = byId("choosing").offsetTop > first.offsetTop ? byId("choosing") : byId("story");
  scrollBy(0, Math.min(top(first) - ceiling(), bottom(last) + MARGIN - innerHeight));
}

function showPassage() {
  const words = passage.find((paragraph) => !paragraph.classList.contains("heard")) ?? passage[0];
  if (words?.isConnected) showFrom(top(words) - top(passage[0]) < MOST_FOR_THE_HEARD * innerHeight ? passage[0] : words);
}

// Somebody who has moved the page is reading it, and is left alone until the next passage.
export function follow(paragraphs, mark) {
  if (paragraphs.length) {
    [passage, touched] = [paragraphs, false];
    showPassage();
  }
  if (mark && !touched && (top(mark) < ceiling() - MARGIN || bottom(mark) > innerHeight)) showFrom(mark);
}

for (const kind of ["wheel", "touchmove", "pointerdown", "keydown"]) addEventListener(kind, () => (touched = true), { passive: true });
byId("settings").addEventListener("change", () => requestAnimationFrame(showPassage));
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--bar", `${byId("bar").offsetHeight}px`);
  if (!touched && !document.querySelector("mark")) showPassage();
}).observe(byId("bar"));
