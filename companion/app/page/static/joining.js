// A phone taking a seat.

import { button, byId } from "./dom.js";

async function ask(message) {
  byId("status").textContent = "";
  const response = await fetch("/join", { method: "POST", body: JSON.stringify(message) }).catch(() => null);
  const answer = response ? await response.json() : { problem: "The companion is not answering. Is it running?" };
  byId("status").textContent = answer.problem ?? "";
  return answer.problem ? null : answer;
}

export function offerSeats(seated) {
  const findSeats = async () => {
    const code = byId("code").value;
    const found = await ask({ code });
    if (!found) return;
    const take = async (seat) => (await ask({ code, seat })) && seated();
    byId("free-seats").replaceChildren(...found.seats.map((seat) => button(`I am ${seat}`, () => take(seat))));
    byId("free-seats").firstChild?.focus();
    if (!found.seats.length) byId("status").textContent = "No seat is free yet. Try again when the game has begun.";
  };
  byId("joining").hidden = false;
  byId("free-seats").replaceChildren();
  byId("code-form").onsubmit = (event) => {
    event.preventDefault();
    findSeats();
  };
  byId("code").value ||= location.hash.slice(1);
  if (byId("code").value) findSeats();
}
