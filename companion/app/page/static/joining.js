// A phone taking a seat.

import { button, byId, redraw } from "./dom.js";

const LOOK_EVERY = 1500;
const either = new Intl.ListFormat("en-GB", { type: "disjunction" });

let looking;

async function ask(message) {
  const response = await fetch("/join", { method: "POST", body: JSON.stringify(message) }).catch(() => null);
  const answer = (await response?.json().catch(() => null)) ?? { problem: "The companion is not answering. Is it running?" };
  byId("status").textContent = answer.problem ?? "";
  return answer.problem ? null : answer;
}

function advice({ seats, taken }) {
  if (!taken.length) return seats.length ? "" : "No game has begun. Its seats will appear here when it does.";
  const how = `Say aloud that you have a new phone, as in “${taken[0]} has a new phone”, or have your seat freed on the table page.`;
  return `Are you ${either.format(taken)}? Another phone has your seat. ${how} Your name will then appear here.`;
}

// With the right code, the list is kept up to date until a seat is taken.
async function findSeats(code, seated) {
  const found = await ask({ code });
  clearTimeout(looking);
  if (!found || byId("joining").hidden) return;
  const take = async (seat) => {
    if (!(await ask({ code, seat }))) return;
    clearTimeout(looking);
    // The code is new each time that the companion starts, so it is not kept to be tried again.
    byId("code").value = "";
    history.replaceState(null, "", location.pathname);
    seated();
  };
  const buttons = (seats) => seats.map((seat) => button(`I am ${seat}`, () => take(seat)));
  if (redraw(byId("free-seats"), [code, found.seats], () => buttons(found.seats))) byId("free-seats").firstChild?.focus();
  tell(advice(found));
  looking = setTimeout(() => findSeats(code, seated), LOOK_EVERY);
}

const tell = (text) => redraw(byId("replacing"), text, () => [text]);

export function offerSeats(seated) {
  const hadSeat = byId("own")?.shown !== undefined;
  // What was this seat's goes with it.
  if (hadSeat) {
    sessionStorage.unseated = "yes";
    return location.reload();
  }
  byId("joining").hidden = false;
  tell(sessionStorage.unseated ? "This phone no longer has its seat. To take one, give the code." : "");
  sessionStorage.removeItem("unseated");
  byId("code-form").onsubmit = (event) => {
    event.preventDefault();
    findSeats(byId("code").value, seated);
  };
  byId("code").value ||= location.hash.slice(1);
  if (byId("code").value) findSeats(byId("code").value, seated);
}
