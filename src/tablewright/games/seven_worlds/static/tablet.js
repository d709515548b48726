// A shared tablet: pick a character, prove it with their short code, and use their own page.

import { element, on } from "/static/dom.js";

const LEFT_ALONE = 60_000; // ms
const dialog = document.getElementById("confirm");
const form = dialog.querySelector("form");
const problem = dialog.querySelector(".problem");
const visit = document.getElementById("visit");
const callers = document.getElementById("callers");
let caller;
let idle;

function complain(message) {
  problem.textContent = message;
  problem.hidden = !message;
}

async function seatFor(code) {
  const request = { method: "POST", headers: { accept: "application/json" }, body: new URLSearchParams({ code }) };
  const response = await fetch("/join", request).catch(() => null);
  if (!response) throw new Error("The tablet is offline. Try again in a moment.");
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error.message);
  if (!answer.plays.includes(caller.caller)) throw new Error(`That is not the code of ${caller.name}.`);
  return answer;
}

function stayAwhile() {
  clearTimeout(idle);
  idle = setTimeout(leave, LEFT_ALONE);
}

function admit({ path }) {
  const src = `${path}?${new URLSearchParams({ focus: caller.caller })}`;
  const frame = element("iframe", { src, title: caller.name });
  frame.addEventListener("load", () => {
    for (const type of ["pointerdown", "keydown", "scroll"]) frame.contentWindow.addEventListener(type, stayAwhile);
  });
  visit.append(frame);
  visit.hidden = false;
  callers.hidden = true;
  stayAwhile();
}

function leave() {
  clearTimeout(idle);
  visit.querySelector("iframe")?.remove();
  // What a page remembers is filed under its link, which is the visitor's secret.
  for (const key of Object.keys(sessionStorage)) {
    if (!key.startsWith(location.pathname)) sessionStorage.removeItem(key);
  }
  visit.hidden = true;
  callers.hidden = false;
}

on("click", "[data-caller]", (button) => {
  caller = { ...button.dataset };
  document.getElementById("caller").textContent = caller.name;
  complain("");
  dialog.showModal();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    const seat = await seatFor(form.elements.code.value);
    if (dialog.open) admit(seat);
    dialog.close();
  } catch (failure) {
    complain(failure.message);
  }
});

dialog.addEventListener("close", () => form.reset());
on("click", "#cancel", () => dialog.close());
on("click", "#leave", leave);
