// The display settings, which each device remembers for itself.

import { byId } from "./dom.js";

export function rememberDisplay(defaults) {
  for (const [id, usual] of Object.entries(defaults)) {
    const choice = byId(id);
    const apply = () => (document.documentElement.dataset[id] = choice.value);
    choice.value = localStorage.getItem(id) ?? usual;
    choice.onchange = () => localStorage.setItem(id, apply());
    apply();
  }
}

// The settings lie over the story, so they close on Escape, and when anything else is pressed or reached.
const panel = byId("display");
for (const kind of ["pointerdown", "focusin"]) addEventListener(kind, (event) => panel.contains(event.target) || (panel.open = false));
panel.onkeydown = (event) => {
  if (event.key !== "Escape") return;
  panel.open = false;
  panel.firstElementChild.focus();
};
