// The search box over every page. It also picks the target of a link, for a text that is being written.
(() => {
  const TYPING_MS = 90;
  const dialog = document.getElementById("finder");
  const [box, list, status] = ["input", "[role=listbox]", "[aria-live]"].map((part) => dialog.querySelector(part));
  const address = () => document.getElementById("find")?.pathname;
  const options = () => [...list.querySelectorAll("[role=option]")];
  const chosen = () => list.querySelector("[aria-selected=true]");

  let writing; // the text that waits for a link, and the range in it that the link replaces
  let timer, asking, enterWaits;

  function open(field, back = 0) {
    if (dialog.open || !address()) return;
    writing = field && { field, start: field.selectionStart - back, end: field.selectionEnd };
    if (field) Object.assign(field, { picking: true, unsaved: true });
    box.placeholder = field ? "Link to…" : "Find anything…";
    box.value = field ? field.value.slice(field.selectionStart, field.selectionEnd).slice(0, box.maxLength) : "";
    show("", "");
    dialog.showModal();
    box.focus();
    ask();
  }

  function close(link) {
    clearTimeout(timer);
    asking?.abort();
    asking = enterWaits = undefined;
    dialog.close();
    if (!writing) return;
    const { field, start, end } = writing;
    writing = undefined;
    field.focus();
    field.picking = false;
    if (link) field.setSelectionRange(start, end);
    // Unlike setting the value, this can be taken back with the browser's own undo.
    if (link) document.execCommand("insertText", false, link);
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }

  function show(html, message) {
    list.innerHTML = html;
    list.hidden = !options().length;
    box.setAttribute("aria-expanded", !list.hidden);
    status.textContent = list.hidden ? message : "";
    choose(options()[0]);
    list.scrollTop = 0;
  }

  function choose(option) {
    chosen()?.removeAttribute("aria-selected");
    option?.setAttribute("aria-selected", "true");
    option?.scrollIntoView({ block: "nearest" });
    box.setAttribute("aria-activedescendant", option?.id ?? "");
  }

  function ask() {
    clearTimeout(timer);
    asking?.abort();
    asking = enterWaits = undefined;
    if (!box.value.trim()) return show("", "Characters, gear, creatures, worlds, notes and rules.");
    const { signal } = (asking = new AbortController());
    timer = setTimeout(async () => {
      try {
        const query = new URLSearchParams({ q: box.value, ...(writing && { picking: "" }) });
        const reply = await fetch(`${address()}suggestions/?${query}`, { signal, redirect: "error" });
        if (!reply.ok) throw new Error(reply.statusText);
        show(await reply.text(), "Nothing was found. Try fewer letters.");
      } catch {
        if (signal.aborted) return;
        show("", "The search cannot be reached just now.");
      }
      asking = undefined;
      if (enterWaits) chosen()?.click();
    }, TYPING_MS);
  }

  // Whoever types a link out in full is not held up: the server knows it by its name.
  box.addEventListener("input", () => (writing && box.value.endsWith("]]") ? close(`[[${box.value}`) : ask()));
  dialog.addEventListener("keydown", (event) => {
    event.stopPropagation(); // the page's shortcuts are for the page
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) choose(options().at((options().indexOf(chosen()) + step) % options().length));
    else if (event.key === "Escape") close();
    else if (event.key !== "Enter" || event.target !== box) return;
    else if (asking) enterWaits = true; // it is meant for the answer to what was typed, and not for an older one
    else chosen()?.click();
    event.preventDefault();
  });
  dialog.addEventListener("cancel", () => close());
  dialog.addEventListener("click", (event) => {
    const option = event.target.closest("[role=option]");
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const outside = event.target === dialog && !(left < event.x && event.x < right && top < event.y && event.y < bottom);
    if (option && writing) event.preventDefault();
    if (option || outside || event.target.closest("button")) close(option?.dataset.link);
  });

  document.addEventListener("keydown", (event) => {
    if (event.key?.toLowerCase() !== "k" || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
    if (document.documentElement.dataset.keys === "off" || !address()) return;
    event.preventDefault();
    open();
  });
  document.addEventListener("click", (event) => {
    const { dataset } = event.target.closest("[data-search], [data-link-into]") ?? {};
    if (!dataset || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    open(dataset.linkInto && document.getElementById(dataset.linkInto));
  });
  // The text keeps the focus, or it would be saved and redrawn under the caret.
  document.addEventListener("mousedown", (event) => event.target.closest("[data-link-into]") && event.preventDefault());
  document.addEventListener("change", (event) => event.target.picking && event.stopPropagation(), true);
  document.addEventListener("input", ({ target, data }) => {
    if (target.matches("[data-links]") && data?.endsWith("[") && target.value.endsWith("[[", target.selectionStart)) open(target, 2);
  });
})();
