// The table page, and at /join a seat's phone.

import { drawBoard } from "./boards.js";
import { ignoreSecondClicks } from "./clicks.js";
import { connect, phone, say, send } from "./connection.js";
import { rememberDisplay } from "./display.js";
import { button, byId, capitalised, redraw } from "./dom.js";
import { drawInvitation } from "./invitation.js";
import { offerSeats } from "./joining.js";
import { drawMoves } from "./moves.js";
import { drawPhone } from "./phone.js";
import { follow } from "./scrolling.js";
import { drawStory } from "./story.js";
import { drawBox } from "./writing.js";

function draw(view) {
  const arriving = byId("game").hidden;
  byId("joining").hidden = true;
  byId("game").hidden = byId("x-card").hidden = false;
  document.title = byId("title").textContent = view.seat ? `${view.title}: ${view.seat}` : view.title;
  const news = drawStory(view);
  drawMoves(view);
  drawBox(view, news.lines);
  redraw(byId("boards"), view.boards.filter((board) => !(phone && board.own)), (boards) => boards.map(drawBoard));
  drawInvitation(view);
  byId("leaving").hidden = phone;
  byId("menu").hidden = view.at_menu;
  const secretsFirst = phone && drawPhone(view, news.paragraphs);
  if (arriving) byId("moves-title").focus({ preventScroll: true });
  if (!secretsFirst) follow(news.paragraphs, news.mark);
}

function unseated() {
  byId("game").hidden = byId("x-card").hidden = true;
  offerSeats(() => connect(draw, unseated));
}

// The loudspeaker already says everything else, and a phone's screen reader would talk over it.
rememberDisplay({ size: "100", spacing: "usual", theme: "candle", motion: "flicker", announce: phone ? "secrets" : "all" });
const commands = phone ? ["repeat", "where am I", "how do I play"] : ["repeat", "stop talking", "where am I", "undo", "pause", "how do I play"];
byId("commands").append(...commands.map((text) => button(capitalised(text), () => say(text))));
byId("x-card").onclick = () => send({ x_card: true });
byId("menu").onclick = () => say("back to the menu");
byId("quit").onclick = () => say("save and quit");
ignoreSecondClicks();
// Unless the address has a fragment, Orca reads a page from the top as it opens: here, the whole story over again.
if (!phone) location.replace("#playing");
history.scrollRestoration = "manual";
connect(draw, unseated);
