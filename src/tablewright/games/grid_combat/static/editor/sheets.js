// A sheet is a long form that takes the place of the tools until it is saved or cancelled.

import { on } from "/static/dom.js";

const editor = document.getElementById("editor");
let opener = null;

/** Show one of the elements marked `data-sheet`, or with null go back to the tools. */
export function showSheet(sheet) {
  if (!editor.dataset.showing) opener = document.activeElement;
  editor.dataset.showing = sheet?.dataset.sheet ?? "";
  for (const other of editor.querySelectorAll("[data-sheet]")) other.hidden = other !== sheet;
  (sheet ? sheet.querySelector("input") : opener)?.focus();
}

on("click", "[data-cancel]", () => showSheet(null));
