// The link to the companion: views come down it, and what a player says goes up.

import { byId } from "./dom.js";

const CLOSING = 1012;
const NO_SEAT = 4401;
const TOO_FAST = 4429;
const SECONDS_TO_ANSWER = 2;
const SECONDS_BETWEEN_PINGS = 4;
const MOST_MISSED_PINGS = 2;
const PONG = "{}";

export const phone = location.pathname === "/join";

let socket;
let view;
let unanswered = null;
let closed = false;
let missed = 0;

// A screen reader says the status again whenever it is written.
function showStatus(text) {
  if (byId("status").textContent !== text) byId("status").textContent = text;
}

const statusOf = ({ loading, ended, paused }) => (loading ? "Loading." : ended ? "The game is over." : paused ? "Paused." : "");

export function send(message) {
  const open = socket.readyState === WebSocket.OPEN;
  if (open) socket.send(JSON.stringify(message));
  return open;
}

// The same words again, before the first have been answered, are one move.
export function say(text, aloud = false) {
  if (unanswered?.text === text && performance.now() - unanswered.at < SECONDS_TO_ANSWER * 1000) return true;
  const sent = send({ say: text, prompt: view.prompt, aloud });
  unanswered = sent ? { text, at: performance.now(), after: view.captions.at(-1)?.id } : null;
  return sent;
}

// A browser does not notice that its link was cut, so a socket that has gone quiet is given up for a new one.
function ping() {
  if (++missed <= MOST_MISSED_PINGS) return send({ ping: true });
  const lost = socket.onclose;
  socket.onmessage = socket.onclose = null;
  socket.close();
  lost({});
}

// `draw` is given each view. `unseated` is called when a phone has no seat, and must connect again.
export function connect(draw, unseated) {
  socket = new WebSocket(`ws://${location.host}${phone ? "/seat" : `/live${location.search}`}`);
  const pinging = setInterval(ping, SECONDS_BETWEEN_PINGS * 1000);
  missed = 0;
  socket.onmessage = (event) => {
    missed = 0;
    if (event.data === PONG) return;
    view = JSON.parse(event.data);
    closed = false;
    if (view.captions.at(-1)?.id !== unanswered?.after) unanswered = null;
    showStatus(statusOf(view));
    draw(view);
  };
  socket.onclose = (event) => {
    clearInterval(pinging);
    if (event.code === NO_SEAT && phone) return unseated();
    closed ||= event.code === CLOSING;
    unanswered = null;
    if (closed) showStatus(view?.ended ? "The game is over, and the companion has closed." : "The companion has closed.");
    else if (event.code === TOO_FAST) showStatus("That came too fast. Wait a second, and try again.");
    else showStatus("The companion is not answering. Trying again.");
    setTimeout(() => connect(draw, unseated), 1000);
  };
}
