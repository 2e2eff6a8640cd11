// Choices are ranked in the order that they are tapped. The numbers can be typed too.
(() => {
  document.addEventListener("input", ({ target }) => {
    const group = target.closest("[data-ranked]");
    if (!group) return;
    const rows = [...group.querySelectorAll(".ranked")].map((row) => ({
      tick: row.querySelector("[type=checkbox]"),
      number: row.querySelector(".rank"),
    }));
    const typed = rows.find(({ number }) => number === target);
    if (typed) {
      typed.tick.checked = Boolean(target.value);
      return;
    }
    const chosen = rows.filter(({ tick }) => tick.checked);
    chosen.sort((one, other) => (+one.number.value || 999) - (+other.number.value || 999));
    for (const row of rows) row.number.value = chosen.indexOf(row) + 1 || "";
  }, true);
})();
