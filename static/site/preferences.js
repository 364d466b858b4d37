// Shows a changed setting at once; the form's own request saves it.

document.getElementById("preferences")?.addEventListener("change", ({ target }) => {
  document.documentElement.dataset[target.name] = target.value;
});
