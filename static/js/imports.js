// The import page. The file stays in its input: it is sent once for the preview, and again to be imported.
const form = document.getElementById("import");
const input = form.elements.file;
const preview = document.getElementById("preview");
const status = document.getElementById("import-status");
const boxes = () => [...preview.querySelectorAll(".arrivals [type=checkbox]")];
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
let pending;

async function showPreview() {
  pending?.abort();
  const { signal } = (pending = new AbortController());
  preview.replaceChildren();
  form.querySelectorAll("[data-errors]").forEach((slot) => slot.replaceChildren());
  const [file] = input.files;
  status.textContent = file ? `Reading ${file.name}…` : "";
  if (!file) return;
  const body = new FormData(form);
  body.delete("_key"); // with it, the server would hold its lock while reading, and keep the reply
  try {
    // A large archive is read a part at a time, and each reply but the last is its progress.
    do {
      const reply = await fetch(form.dataset.preview, { method: "POST", body, signal, headers: { "HX-Request": "true" } });
      if (reply.redirected) return location.reload();
      const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
      const problems = [...fresh.querySelectorAll("[data-code]")].map((problem) => problem.textContent);
      if (!reply.ok) return refuse(problems.join(" ") || `The server answered ${reply.status}.`);
      preview.replaceChildren(...fresh.body.children);
    } while (preview.querySelector("[data-unfinished]"));
    status.textContent = "";
    count();
  } catch {
    if (!signal.aborted) refuse("The file could not be sent: it is too large, or the server cannot be reached.");
  }
}

function refuse(textContent) {
  status.textContent = "";
  preview.replaceChildren();
  input.value = ""; // so that choosing the same file again, once mended, counts as a change
  form.querySelector('[data-errors="file"]').append(Object.assign(document.createElement("p"), { textContent }));
}

function count() {
  if (!boxes().length) return;
  const ticked = boxes().filter((box) => box.checked);
  form.elements.only.value = ticked.map((box) => box.value).join(",");
  const button = preview.querySelector("[data-import]");
  button.textContent = `Import ${ticked.length.toLocaleString("en")} of ${boxes().length.toLocaleString("en")}`;
  button.disabled = !ticked.length;
}

form.addEventListener("change", ({ target }) => (target === input || target.matches("[data-reread]") ? showPreview() : count()));

preview.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-filter]")) return;
  const words = plain(target.value).split(/\s+/);
  for (const box of boxes()) {
    const text = plain(box.parentElement.textContent);
    box.closest("li").hidden = !words.every((word) => text.includes(word));
  }
});

// Enter in the search box must not import.
preview.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("[data-filter]")) event.preventDefault();
});

preview.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-tick]")) return;
  // `unsaved` keeps a redraw of the page from resetting them.
  for (const box of boxes()) if (!box.closest("li").hidden) Object.assign(box, { checked: Boolean(target.dataset.tick), unsaved: true });
  count();
});

form.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  // Where a page takes several kinds of file, the preview says where this one goes.
  const told = preview.querySelector("[data-import]")?.dataset ?? {};
  ctx.request.action = told.import || ctx.request.action;
  status.textContent = told.saving || "Importing…";
});
form.addEventListener("htmx:finally:request", () => (status.textContent = ""));

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.toggleAttribute("data-dragging", type === "dragover");
    if (type !== "drop") return;
    if (event.dataTransfer.files.length > 1) return refuse("Drop one file at a time.");
    input.files = event.dataTransfer.files;
    input.unsaved = true;
    showPreview();
  });
}

if (input.files.length) showPreview();
