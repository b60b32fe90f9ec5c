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
