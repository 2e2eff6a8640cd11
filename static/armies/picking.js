// Taps on counters are sent in turn, and Save waits for them. htmx's own queue would drop a tap whose button
// an earlier reply has replaced. A draft may replace the whole form, so no element is held on to.

let queue = Promise.resolve();
let waiting = 0;

function send(control) {
  const [bench, { form, name, value }] = [control.closest(".picking"), control];
  waiting++;
  queue = queue
    .then(() => htmx.ajax("POST", form.action, { source: bench, values: { [name]: value } }))
    .catch(() => {}) // The page says so, the tray shows the army as it stands, and later taps must go on.
    .then(() => waiting--);
}

document.addEventListener("click", (event) => {
  const piece = event.target.closest(".picking button.piece");
  if (!piece) return;
  event.preventDefault();
  send(piece);
});
document.addEventListener("change", ({ target }) => target.matches(".picking [name=general]") && send(target));
document.addEventListener("submit", (event) => {
  if (!waiting) return;
  event.preventDefault();
  queue.then(() => event.target.requestSubmit(event.submitter));
}, true);
