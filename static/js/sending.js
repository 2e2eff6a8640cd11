// Every form is sent as the login that its page was drawn for, and says so when it does not get through.
(() => {
  const alerts = document.getElementById("alerts");
  if (!alerts) return;
  const { login, health, largest } = alerts.dataset;
  const failed = new Map(); // What sent it, and the id of the notice that says why.

  function tell() {
    for (const source of failed.keys()) if (!source.isConnected) failed.delete(source);
    const untold = new Set(failed.values());
    for (const notice of alerts.querySelectorAll("[data-failure]")) if (!untold.delete(notice.dataset.failure)) notice.remove();
    for (const id of untold) alerts.append(document.getElementById(id).content.cloneNode(true));
  }

  function note(source, failure) {
    if (failure) failed.set(source, failure);
    else failed.delete(source);
    tell();
  }

  alerts.addEventListener("click", ({ target }) => {
    if (!target.closest("button")) return;
    failed.clear();
    tell();
  });

  // Each page says who is signed in, so that an older tab does not show or send one person's form as another.
  localStorage.setItem("login", login);
  if (sessionStorage.getItem("replaced")) note(alerts, "replaced");
  sessionStorage.removeItem("replaced");

  function leaveIfReplaced() {
    const now = localStorage.getItem("login");
    if (!login || !now || now === login) return false;
    sessionStorage.setItem("replaced", "yes");
    document.querySelector("main").hidden = true;
    if ("posted" in alerts.dataset) location.replace(location.pathname + location.search);
    else location.reload();
    return true;
  }
  for (const moment of ["storage", "pageshow"]) addEventListener(moment, leaveIfReplaced);

  // Signing in changes the token, maybe in another tab.
  document.addEventListener("formdata", ({ formData }) => {
    const token = /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1];
    if (token && formData.has("csrfmiddlewaretoken")) formData.set("csrfmiddlewaretoken", token);
  }, true);

  document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr, requestConfig } }) => {
    if (requestConfig.verb !== "post" && !elt.matches("form")) return;
    xhr.addEventListener("load", () => note(elt, xhr.status >= 400 && xhr.status !== 422 && "unsaved"));
    for (const failure of ["error", "timeout"]) xhr.addEventListener(failure, () => note(elt, "unanswered"));
  });
  document.addEventListener("htmx:afterSettle", tell);

  // The browser's error page would take a plain form's place, and no draft holds its photos. So where
  // the network is in doubt or files are at stake, the server must answer first.
  let answered = null;
  document.addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || form === answered) return;
    if (leaveIfReplaced()) return event.preventDefault();
    const files = [...form.querySelectorAll("[type=file]")].flatMap((picker) => [...picker.files]);
    if (navigator.onLine && !files.length) return;
    event.preventDefault();
    // The server would hang up in the middle.
    if (files.reduce((sum, { size }) => sum + size, 0) >= largest) return note(form, "too-much");
    if (form.classList.contains("sending")) return;
    form.classList.add("sending");
    const reply = await fetch(health, { signal: AbortSignal.timeout?.(htmx.config.timeout) }).catch(() => null);
    form.classList.remove("sending");
    note(form, reply ? !reply.ok && "unsaved" : "unanswered");
    if (!reply?.ok) return;
    answered = form;
    form.requestSubmit(submitter);
    answered = null;
  });
})();
