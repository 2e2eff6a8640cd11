// Photos are weighed before they set out, and the button says that they are on their way.
(() => {
  const form = document.querySelector("form[data-too-large]");
  if (!form) return;
  const picker = form.querySelector("[type=file]");
  const button = form.querySelector("[data-sending]");
  const label = button.textContent;

  picker.addEventListener("change", () => {
    const large = [...picker.files].find((file) => file.size > picker.dataset.mostBytes);
    picker.setCustomValidity(large ? `${form.dataset.tooLarge} ${large.name}` : "");
    picker.reportValidity();
  });
  addEventListener("submit", ({ target, defaultPrevented }) => {
    if (target === form && !defaultPrevented) button.textContent = button.dataset.sending;
  });
  addEventListener("pageshow", () => (button.textContent = label));
})();
