// The link to the companion: views come down it, and what a player says goes up.

import { byId } from "./dom.js";

const NO_SEAT = 4401;
const TOO_FAST = 4429;

export const phone = location.pathname === "/join";

let socket;
let view;

export function send(message) {
  const open = socket.readyState === WebSocket.OPEN;
  if (open) socket.send(JSON.stringify(message));
  return open;
}

export const say = (text) => send({ say: text, prompt: view.prompt });

// `draw` is given each view. `unseated` is called when a phone has no seat, and must connect again.
export function connect(draw, unseated) {
  socket = new WebSocket(`ws://${location.host}${phone ? "/seat" : `/live${location.search}`}`);
  socket.onmessage = (event) => {
    view = JSON.parse(event.data);
    byId("status").textContent = view.ended ? "The game is over." : view.paused ? "Paused." : "";
    draw(view);
  };
  socket.onclose = (event) => {
    if (event.code === NO_SEAT && phone) return unseated();
    const trouble = event.code === TOO_FAST ? "That came too fast. Wait a second, and try again." : "The companion is not answering. Trying again.";
    byId("status").textContent = view?.ended ? "The game is over." : trouble;
    setTimeout(() => connect(draw, unseated), 1000);
  };
}
