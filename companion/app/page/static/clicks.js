// The second half of a double click would land on whichever button the first has put there.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

export function ignoreSecondClicks() {
  let tap = null;
  const ignore = (event) => {
    // Not every phone counts its taps.
    const near = tap && Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) < DOUBLE_TAP_PIXELS;
    const again = event.detail > 1 || (near && event.timeStamp - tap.timeStamp < DOUBLE_TAP_MS);
    tap = event.detail && matchMedia("(pointer: coarse)").matches ? event : null;
    if (!again || !event.target.closest("button:not(#x-card)")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true });
}
