// A house rule that needs more players than are chosen is switched off. The server ignores it too.

function offerRules() {
  for (const rule of document.querySelectorAll("[data-min-seats] input")) {
    const needed = Number(rule.parentElement.dataset.minSeats);
    rule.disabled = Number(rule.form.elements.seats.value) < needed;
    if (rule.disabled) rule.checked = false;
  }
}

document.addEventListener("change", offerRules);
// No sooner: going back restores a form's choices, but not those of a disabled field.
addEventListener("pageshow", offerRules);
