// Check an upload as soon as it is chosen, and show that a download is being made.

import { element, on, parse } from "./dom.js";
import { readForm } from "./forms.js";
import { post } from "./http.js";

const problem = (message) => element("p", { class: "problem", role: "alert" }, message);
let checks = 0;

async function check(form) {
  const outcome = document.getElementById("outcome");
  const mine = ++checks;
  form.querySelector(":scope > .problem")?.remove();
  outcome.replaceChildren(element("p", { class: "card" }, "Reading…"));
  let shown;
  try {
    shown = parse((await post(form.dataset.check, await readForm(form))).html);
  } catch (failure) {
    shown = problem(failure.message);
  }
  if (mine === checks) outcome.replaceChildren(shown);
}

on("change", "form[data-check]", check);

// The page's Start button reports its own problems, which would come beneath a long outcome.
on("submit", "form[data-check]", () => document.getElementById("outcome").replaceChildren());

// Choosing the same file again, after mending it, must count as a change.
on("click", "form[data-check] [type=file]", (field) => (field.value = ""));
on("cancel", "form[data-check] [type=file]", () => document.getElementById("outcome").replaceChildren());

async function download(url) {
  const response = await fetch(url).catch(() => {
    throw new Error("The laptop cannot be reached.");
  });
  if (!response.ok) throw new Error((await response.json()).error.message);
  const name = response.headers.get("content-disposition").split("''")[1];
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: decodeURIComponent(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

on("submit", "form[data-download]", async (form, event) => {
  event.preventDefault();
  const button = event.submitter;
  if (button.ariaBusy === "true") return;
  const label = button.textContent;
  const only = document.getElementById(button.dataset.valueFrom)?.value ?? button.value;
  form.querySelector(".problem")?.remove();
  Object.assign(button, { ariaBusy: "true", textContent: "Making it…" });
  try {
    await download(`${form.action}?${new URLSearchParams({ paper: form.paper.value, only })}`);
  } catch (failure) {
    button.after(problem(failure.message));
  }
  Object.assign(button, { ariaBusy: null, textContent: label });
});
