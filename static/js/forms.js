// What happens around a form's request: errors land beside their fields, and what was typed stays.
(() => {
  const TOAST_MS = { saved: 1200, success: 3500, other: 9000 };
  const KEEPALIVE_BYTES = 30000;
  const toasts = document.getElementById("toasts");
  const isText = (field) => field.matches("textarea, input:not([type=radio], [type=checkbox])");

  function toast(text, kind = "error") {
    toasts.append(Object.assign(document.createElement("p"), { className: `toast ${kind}`, textContent: text }));
  }

  document.addEventListener("page:say", ({ detail }) => toast(detail.text, detail.kind));

  function expire(note) {
    note.addEventListener("click", () => note.remove());
    setTimeout(() => note.remove(), TOAST_MS[note.classList[1]] ?? TOAST_MS.other);
  }
  [...toasts.children].forEach(expire);
  new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach(expire))).observe(toasts, { childList: true });

  function clearProblems(form) {
    form.querySelectorAll("[data-errors]").forEach((slot) => slot.replaceChildren());
    form.querySelectorAll("[aria-invalid]").forEach((field) => field.removeAttribute("aria-invalid"));
  }

  function showProblem(form, text, name = "", code = "") {
    const slot = form.querySelector(`[data-errors="${CSS.escape(name)}"]`) ?? form.querySelector('[data-errors=""]');
    if (!slot) return toast(text);
    const line = Object.assign(document.createElement("p"), { textContent: text });
    slot.append(line);
    slot.closest("details")?.setAttribute("open", "");
    slot.scrollIntoView({ block: "nearest" });
    const field = form.querySelector(`[name="${CSS.escape(name)}"]:not([type=hidden], button)`);
    field?.setAttribute("aria-invalid", "true");
    if (!form.hasAttribute("data-autosave")) field?.focus();
    if (code === "stale") forgetWhatWasSeen(form);
    if (form.hasAttribute("data-autosave") && ["stale", "offline"].includes(code)) {
      const textContent = code === "stale" ? "Save mine over it" : "Try again";
      line.append(" ", Object.assign(document.createElement("button"), { className: "link", textContent }));
    }
  }

  function forgetWhatWasSeen(form) {
    form.querySelectorAll('[name^="_seen."]').forEach((field) => (field.value = ""));
  }

  document.addEventListener("input", ({ target }) => {
    // In a live form the server has the last word on choices, but never on text being typed.
    if (isText(target) || !target.form?.hasAttribute("data-live")) target.unsaved = true;
    // It redraws with what is wrong now, so an earlier refusal would only mislead.
    if (target.form?.hasAttribute("data-live")) clearProblems(target.form);
  });

  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    const { request } = ctx;
    request.action = request.submitter?.getAttribute("formaction") ?? request.action;
    // A field saves when it loses focus, which may be to a link that leaves the page.
    request.keepalive = !request.form.querySelector("[type=file]") && String(new URLSearchParams(request.body)).length < KEEPALIVE_BYTES;
    ctx.sent = new Map([...request.form.elements].map((field) => [field, field.value]));
    request.form.sending = true;
    document.documentElement.setAttribute("data-busy", "");
  });

  document.addEventListener("htmx:after:request", (event) => {
    const { ctx } = event.detail;
    const { form } = ctx.request;
    clearProblems(form);
    form.sending = false;
    if (ctx.response.status < 400) return saved(ctx, form);
    event.preventDefault();
    document.documentElement.removeAttribute("data-busy");
    const problems = new DOMParser().parseFromString(ctx.text, "text/html").querySelectorAll("[data-code]");
    if (problems[0]?.dataset.code === "blocked" && form.dataset.rewind) return location.assign(form.dataset.rewind);
    if (!problems.length) showProblem(form, `Not saved: the server answered ${ctx.response.status}.`);
    problems.forEach(({ textContent, dataset }) => showProblem(form, textContent, dataset.field, dataset.code));
  });

  function saved(ctx, form) {
    for (const [field, value] of ctx.sent) {
      if (field.value === value) field.unsaved = false;
      if (field.type === "file") field.value = "";
    }
    forgetWhatWasSeen(form);
    if (form.hasAttribute("data-autosave") && !toasts.querySelector(".saved")) toast("Saved", "saved");
    // After a roll, the next key is a shortcut and not more text.
    if (form.hasAttribute("data-live") && form.contains(document.activeElement)) document.activeElement.blur();
    if (ctx.response.raw.redirected) return location.assign(ctx.response.raw.url);
    document.dispatchEvent(new CustomEvent(ctx.hx.redirect ? "page:leaving" : "page:saved", { detail: { query: form.dataset.then } }));
  }

  document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
    const form = ctx?.request?.form;
    if (!form) return;
    clearProblems(form);
    document.documentElement.removeAttribute("data-busy");
    showProblem(form, "Not saved: the server cannot be reached. What you typed is still here.", "", "offline");
  });

  // A request that was never sent, as when its question was answered with No.
  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (ctx.response) return;
    ctx.request.form.sending = false;
    document.documentElement.removeAttribute("data-busy");
  });

  // The second click of a double click can come after the page has redrawn, when it would count as a new action.
  document.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest("form button:not(.stepper *), button[form]")) event.preventDefault();
  }, true);

  addEventListener("beforeunload", (event) => {
    const forms = [...document.querySelectorAll("form[data-autosave]")];
    if (forms.some((form) => !form.sending && [...form.elements].some((field) => field.unsaved && isText(field) && field.value !== field.defaultValue))) event.preventDefault();
  });
})();
