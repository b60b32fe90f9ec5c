// Elements are only ever given text, never markup, so a player's words stay words.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const button = (text, onclick, className = "") => element("button", { type: "button", onclick, className }, text);

export const drawing = (className, text) => element("span", { className, ariaHidden: "true" }, text);

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// What has not changed is left alone, so that the focus and a screen reader's place stay where they are.
export function redraw(parent, data, draw) {
  const shown = JSON.stringify(data);
  if (parent.shown === shown) return false;
  parent.shown = shown;
  parent.replaceChildren(...draw(data));
  return true;
}
