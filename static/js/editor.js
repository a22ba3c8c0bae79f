// A note saves at each pause. Every save names the text that it grew from, which the box keeps as its default
// value, so the server can join it with what others wrote. Until a save is answered, the browser keeps a draft.
(() => {
  const PAUSE_MS = 1500;
  const LONGEST_MS = 15000;
  const RETRY_MS = 5000;
  const form = document.getElementById("writing");
  const { text: box, base } = form.elements;
  const DRAFT = `draft ${form.dataset.draft}`;
  const LEFT_OVER = `left over ${form.dataset.draft}`;

  let timer, due, leaveTo;
  const isSaved = () => box.value === box.defaultValue;
  const inUse = () => document.activeElement === box || box.picking;

  // A browser may refuse storage, and the editor must work without it.
  function drafts(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  function keepDraft() {
    drafts((store) => (isSaved() ? store.removeItem(DRAFT) : store.setItem(DRAFT, JSON.stringify({ text: box.value, base: box.defaultValue }))));
  }

  function saveIn(wait) {
    due ??= Date.now() + LONGEST_MS;
    clearTimeout(timer);
    timer = setTimeout(save, Math.min(wait, due - Date.now()));
  }

  function save() {
    clearTimeout(timer);
    due = undefined;
    if (form.sending) return saveIn(100);
    if (!isSaved()) return form.requestSubmit();
    if (leaveTo) return location.assign(leaveTo);
    if (box.unsaved && !inUse()) {
      box.unsaved = false;
      document.dispatchEvent(new CustomEvent("page:saved", { detail: {} }));
    }
  }

  form.addEventListener("submit", () => (base.value = box.defaultValue), true);
  box.addEventListener("input", () => {
    keepDraft();
    saveIn(PAUSE_MS);
  });
  box.addEventListener("blur", () => box.picking || save());
  document.addEventListener("visibilitychange", () => document.hidden && save());
  document.getElementById("done").addEventListener("click", (event) => {
    event.preventDefault();
    leaveTo = event.currentTarget.href;
    save();
  });

  document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    if (ctx.request.form !== form) return;
    if (ctx.response.status >= 400 || ctx.response.raw.redirected) return failed(ctx.response.status >= 500);
    const typed = box.value;
    box.defaultValue = ctx.sent.get(box);
    if (box.value !== typed) box.value = typed;
    // A redraw would move the caret, so the box follows the server again only when the writer has left it.
    box.unsaved = inUse() || !isSaved();
    keepDraft();
    if (leaveTo) saveIn(0);
  });
  document.addEventListener("htmx:error", ({ detail: { ctx } }) => ctx?.request?.form === form && failed(true));

  function failed(passing) {
    leaveTo = undefined;
    if (passing) saveIn(RETRY_MS);
  }

  // A draft from an earlier visit is set aside, so that typing on does not overwrite it.
  const leftOver = () => JSON.parse(drafts((store) => store.getItem(LEFT_OVER)));
  const offerLeftOver = () => (document.getElementById("rescued").hidden = !leftOver());
  drafts((store) => {
    const draft = store.getItem(DRAFT);
    if (draft && JSON.parse(draft).text.trim() !== box.defaultValue) store.setItem(LEFT_OVER, draft);
    store.removeItem(DRAFT);
  });

  form.addEventListener("click", ({ target }) => {
    if (!target.matches("[data-rescue]") || form.sending || !isSaved()) return;
    const draft = leftOver();
    drafts((store) => store.removeItem(LEFT_OVER));
    offerLeftOver();
    if (!target.dataset.rescue) return;
    Object.assign(box, { defaultValue: draft.base, value: draft.text, unsaved: true });
    keepDraft();
    save();
  });
  document.addEventListener("page:drawn", offerLeftOver);
  offerLeftOver();
  if (!box.value) box.focus();
})();
