// A phone turns to each new phase's subject, and makes itself felt when an answer is needed.

import { on } from "/static/dom.js";
import { recall, remember } from "/static/memory.js";
import { showTab } from "/static/table.js";

const SUBJECTS = { warlord: "forces", world: "base", council: "court", propaganda: "court" };
let asked = new Set();

function followPhase() {
  const { phase } = document.querySelector("[data-phase]").dataset;
  const isTyping = document.activeElement?.matches("input, select, textarea");
  if (phase !== recall("phase") && !isTyping) showTab(`subject:${SUBJECTS[phase]}`);
  remember("phase", phase);
}

function noticeQuestions() {
  const questions = [...document.querySelectorAll(".waiting .urgent")];
  const fresh = questions.find((card) => !asked.has(card.dataset.key));
  asked = new Set(questions.map((card) => card.dataset.key));
  if (!fresh) return;
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  // Someone who has just acted is looking for the result. Anyone else keeps their place.
  if (performance.now() - lastActed < 1500) fresh.scrollIntoView({ block: "nearest" });
}

let lastActed = -Infinity;
on("click", "button[data-command], form button", () => (lastActed = performance.now()));
on("click", ".subjects button", () => scrollTo({ top: 0 }));
on("click", "[data-to-top]", () => scrollTo({ top: 0 }));

document.addEventListener("pushed", () => {
  followPhase();
  noticeQuestions();
});
followPhase();
