// Keeps the open page current. There is one way to update it: fetch its address again and morph the
// result in, which leaves focus, scroll, open panels and half-typed text alone.
(() => {
  const POLL_MS = 1000;
  const PATIENCE_MS = 15000;
  const ASLEEP_MS = 5000;
  const TYPING_MS = 150;
  const page = () => document.getElementById("page");
  const offline = document.getElementById("offline");

  let drawing = false;
  let wantedAgain = false;
  let opener;
  let leaving = false;

  function setOffline(lost) {
    if (!lost && !offline.hidden) sayCaughtUp();
    offline.hidden = !lost;
  }

  function sayCaughtUp() {
    if (!document.querySelector(".caught-up")) document.dispatchEvent(new CustomEvent("page:say", { detail: { text: "Caught up: this page is current again.", kind: "success caught-up" } }));
  }

  async function redraw() {
    wantedAgain = drawing;
    if (drawing) return;
    drawing = true;
    try {
      // A redirect is left to the reload, or the messages on the page behind it would be used up unseen.
      const reply = await fetch(location.href, { redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) });
      if (reply.status >= 500) throw new Error(reply.statusText);
      // A save that leads elsewhere may have removed this page, and a reload would cancel the way there.
      if (leaving) return;
      if (!reply.ok) return location.reload();
      const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
      const news = fresh.querySelectorAll(".toast");
      if (news.length) document.getElementById("toasts").replaceChildren(...news);
      if (!wantedAgain) await morph(fresh);
      setOffline(false);
    } catch {
      setOffline(true);
    } finally {
      drawing = false;
      if (wantedAgain) redraw();
      else document.documentElement.removeAttribute("data-busy");
    }
  }

  async function morph(fresh) {
    const dockBefore = document.querySelector(".dock")?.id;
    const markedBefore = marked();
    // Where the focus goes if the control that has it is used up, like a trait that has been added.
    const fallback = document.activeElement.closest(".card")?.querySelector("[data-next-focus]");
    // What was typed into one panel must not turn up in the next.
    if (fresh.querySelector(".dock")?.id !== dockBefore) document.querySelectorAll(".dock [name]").forEach((field) => (field.unsaved = false));
    const text = fresh.getElementById("page").outerHTML;
    await htmx.swap({ text, target: page(), swap: "outerMorph", sourceElement: document.body });
    page().querySelectorAll("input, textarea, select").forEach((field) => field.unsaved || followServer(field));
    if (document.activeElement === document.body) fallback?.focus({ preventScroll: true });
    document.title = fresh.title;
    document.dispatchEvent(new Event("page:drawn"));
    if (marked() !== markedBefore) followMarker();
    const dock = document.querySelector(".dock");
    if (dock && !dockBefore) opener = document.activeElement;
    if (dock?.id !== dockBefore) (dock?.querySelector(":scope > form [data-first]") ?? dock ?? opener)?.focus({ preventScroll: true });
  }

  // A list marked data-follow scrolls by itself, and keeps its current row in sight without moving the page.
  const marked = () => document.querySelector("[data-follow] > [aria-current]");
  function followMarker() {
    const row = marked();
    if (row) row.parentElement.scrollTop = row.offsetTop - row.parentElement.clientHeight / 3;
  }
  followMarker();

  // Morphing compares markup, so it cannot see that a box still holds what was typed and since saved.
  function followServer(field) {
    if (field.matches("select")) [...field.options].forEach((option) => (option.selected = option.defaultSelected));
    else if (field.matches("[type=checkbox], [type=radio]")) field.checked = field.defaultChecked;
    else if (field.type !== "file" && field.value !== field.defaultValue) field.value = field.defaultValue;
  }

  function show(query) {
    document.documentElement.setAttribute("data-busy", "");
    if (query !== undefined) history.replaceState(null, "", location.pathname + query.replace(/^\?$/, ""));
    redraw();
  }

  htmx.registerExtension("keep-what-the-user-did", {
    htmx_before_morph_attr: (element, { attrName }) => !(attrName === "open" && element.matches("details")),
    htmx_before_morph_node(element) {
      // While a field is being edited, its form must go on saying which value the edit began from.
      const guardsAnEdit = element.matches?.('[name^="_seen."]') && [...element.form.elements].some((each) => each.unsaved);
      return !element.unsaved && !guardsAnEdit;
    },
  });

  // A form marked data-live keeps its choices in the address, and the page follows them.
  let typing;
  document.addEventListener("input", ({ target }) => {
    const form = target.form;
    if (!form?.hasAttribute("data-live") || target.name.startsWith("dice.")) return;
    const kept = [...new FormData(form)].filter(([name]) => !/^(csrf|_key|dice\.)/.test(name));
    clearTimeout(typing);
    document.documentElement.setAttribute("data-busy", "");
    typing = setTimeout(() => show(`?${new URLSearchParams(kept)}`), target.matches("select, [type=radio], [type=checkbox]") ? 0 : TYPING_MS);
  });

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-swap]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Opening a panel is a step that Back takes back. Switching a choice is not.
    if (link.dataset.swap === "open" && !document.querySelector(".dock")) history.pushState(null, "", location.href);
    show(new URL(link.getAttribute("href"), location.href).search); // a link in an SVG has no `search`
  });

  // A control marked data-to-top replaces what is in sight, so the reader goes back to where that begins.
  document.addEventListener("click", ({ target }) => {
    const top = target.closest("[data-to-top]") && target.closest("a, button") && document.querySelector("[data-top]");
    if (top && top.getBoundingClientRect().top < 0) top.scrollIntoView();
  });

  document.addEventListener("submit", (event) => {
    if (!event.target.matches("[data-go], [role=search]")) return;
    event.preventDefault();
    show(`?${new URLSearchParams(new FormData(event.target))}`);
  });

  document.addEventListener("page:saved", ({ detail }) => {
    clearTimeout(typing);
    show(detail.query);
  });
  addEventListener("popstate", () => show());
  document.addEventListener("page:leaving", () => (leaving = true));
  addEventListener("hashchange", () => (leaving = false));
  addEventListener("pageshow", (event) => {
    leaving = false;
    if (event.persisted) show();
  });

  let nextPoll;
  let lastLook = Date.now();

  async function poll() {
    // A page that gives notice of a turn must also look while its tab is in the background.
    const watched = !document.hidden || page().querySelector("[data-notice]");
    if (page().dataset.pulse && watched && !drawing && !leaving) await look();
    clearTimeout(nextPoll);
    nextPoll = setTimeout(poll, POLL_MS);
  }

  async function look() {
    const slept = Date.now() - lastLook > ASLEEP_MS && !document.hidden;
    try {
      const reply = await fetch(page().dataset.pulse, { signal: AbortSignal.timeout(5 * POLL_MS) });
      if (reply.status >= 500) throw new Error(reply.statusText);
      if ((await reply.text()) === page().dataset.stamp) setOffline(false);
      else if (!drawing) {
        await redraw();
        if (slept && offline.hidden) sayCaughtUp();
      }
    } catch {
      setOffline(true);
    }
    lastLook = Date.now();
  }

  nextPoll = setTimeout(poll, POLL_MS);
  addEventListener("online", poll);
  document.addEventListener("visibilitychange", () => document.hidden || poll());
})();
