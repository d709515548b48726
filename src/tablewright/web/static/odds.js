// The odds page answers as its form is filled in. It works without this script too, by reloading.

import { element, on, parse } from "./dom.js";
import { morph } from "./morph.js";

const PAUSE_MS = 150;

const form = document.getElementById("question");
let timer;
let underWay;

async function ask(button) {
  clearTimeout(timer);
  underWay?.abort();
  const { signal } = (underWay = new AbortController());
  const query = new URLSearchParams(new FormData(form, button));
  try {
    const headers = { accept: "text/html" };
    const response = await fetch(`${form.action}?${query}`, { signal, headers });
    show(parse(await response.text()), button);
  } catch (failure) {
    if (!signal.aborted) complain("Tablewright cannot be reached, so there are no odds for this.");
  }
}

function show(page, button) {
  if (!page.getElementById("answer")) return complain(page.querySelector("main")?.textContent);
  for (const id of ["questions", "headline", "answer", "rolled", "charts"]) {
    morph(document.getElementById(id), page.getElementById(id));
  }
  if (["add", "remove"].includes(button?.name)) {
    document.getElementById("fields").replaceWith(page.getElementById("fields"));
    const list = button.name === "add" ? button.value : button.value.replace(/\.\d+$/, "");
    form.querySelector(`[name="add"][value="${list}"]`)?.focus();
  }
  const kept = new URLSearchParams(new FormData(form));
  kept.delete("results");
  history.replaceState(null, "", `${form.action}?${kept}`);
}

function complain(message = "The odds could not be worked out.") {
  for (const id of ["rolled", "charts"]) document.getElementById(id).replaceChildren();
  document.getElementById("headline").replaceChildren(message);
  document.getElementById("answer").replaceChildren(element("p", { class: "problem" }, message));
}

on("input", "#fields", () => {
  clearTimeout(timer);
  timer = setTimeout(ask, PAUSE_MS);
});

on("submit", "#question", (_, event) => {
  event.preventDefault();
  const typingDice = document.activeElement.name === "results" && !event.submitter?.name;
  ask(typingDice ? document.getElementById("roll") : event.submitter);
});

// Quick fingers, or a browser that restores a form, can change it before this script runs.
const asServed = form.cloneNode(true);
asServed.reset();
const written = (fields) => `${new URLSearchParams(new FormData(fields))}`;
if (!written(form).startsWith(written(asServed))) ask();
