// Game time on this device, run on from the last that the server told it.

let known = { now: Number(document.body.dataset.now), rate: 0, at: 0 };

export const now = () => known.now + (performance.now() - known.at) * known.rate;

export function setTime({ now, rate }) {
  known = { now, rate, at: performance.now() };
  showTimes();
}

function words(seconds) {
  const two = (n) => String(n).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${start}:${two(seconds % 60)}`;
}

export function showTimes() {
  for (const timer of document.querySelectorAll("[data-deadline], [data-since]")) {
    const { deadline, since } = timer.dataset;
    const exact = (deadline ? deadline - now() : now() - since) / 1000;
    const seconds = Math.max(0, deadline ? Math.ceil(exact) : Math.floor(exact));
    if (timer.textContent === words(seconds)) continue;
    timer.textContent = words(seconds);
    const detail = { seconds, running: known.rate > 0 };
    timer.dispatchEvent(new CustomEvent("tick", { bubbles: true, detail }));
  }
}

setInterval(showTimes, 200);
