// The simulator's two pages: the question, and its progress.

const question = document.querySelector(".question");
const bar = document.querySelector("progress");

function show(part, shown) {
  part.hidden = !shown;
  for (const field of part.querySelectorAll("input, select")) field.disabled = !shown;
}

/** Only the fields of the chosen question are shown and sent. */
function tidy() {
  const { ask, afresh } = question.elements;
  for (const part of question.querySelectorAll("[data-needs-scenario]")) {
    show(part, afresh?.value !== "false");
    if (part.hidden && part.querySelector(":checked")) ask.value = "play";
  }
  for (const part of question.querySelectorAll("[data-for]")) {
    show(part, part.dataset.for.split(" ").includes(ask.value));
  }
}

async function follow() {
  const words = document.getElementById("played");
  try {
    const response = await fetch("progress");
    const { played, total, running } = await response.json();
    if (!running) return location.reload();
    if (total) {
      Object.assign(bar, { max: total, value: played });
      words.textContent = `${played.toLocaleString()} of ${total.toLocaleString()} played`;
      if (played === total) words.textContent += ". One moment.";
    }
  } catch {
    words.textContent = "The laptop cannot be reached.";
  }
  setTimeout(follow, 400);
}

if (question) {
  if (location.hash === "#afresh" && question.elements.afresh) question.elements.afresh.value = "true";
  question.addEventListener("change", tidy);
  tidy();
}
if (bar) follow();
