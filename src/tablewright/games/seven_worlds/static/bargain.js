// Once a trade has a partner, their units can be picked to give or take its cubes.

import { element, on } from "/static/dom.js";
import { ask } from "/static/table.js";

function offer(form, units) {
  for (const select of form.querySelectorAll("[data-their-units] select")) {
    const options = Object.entries(units).map(([value, name]) => element("option", { value }, name));
    select.replaceChildren(select.options[0], ...options);
    select.parentElement.hidden = options.length < 2;
  }
}

on("change", "form:has([data-their-units]) [name=to]", async (partner) => {
  const character = partner.value;
  offer(partner.form, {});
  const units = await ask({ type: "units_of", character }).catch(() => ({}));
  if (partner.value === character) offer(partner.form, units);
});
on("reset", "form:has([data-their-units])", (form) => offer(form, {}));
