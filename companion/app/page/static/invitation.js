// What the table page shows of the phones: how they join, and whose seats are taken.

import { send } from "./connection.js";
import { button, byId, redraw } from "./dom.js";

export function drawInvitation({ joining }) {
  byId("phones").hidden = !joining;
  if (!joining) return;
  byId("qr").src ||= `/qr.svg${location.search}`;
  byId("invitation").textContent = `Go to ${joining.address} and give the code ${joining.code}.`;
  redraw(byId("taken-seats"), joining.taken, (seats) => seats.map((seat) => button(`Free the seat of ${seat}`, () => send({ free: seat }))));
}
