// Tells a player of their turn even when they are not looking: in the tab's title, and by a vibration.
(() => {
  const BUZZ_MS = [200, 100, 200];
  const notice = () => document.querySelector("[data-notice]")?.dataset ?? {};
  let told = notice().moment;

  function tell() {
    const { notice: text, moment } = notice();
    if (text) document.title = `${text} · ${document.title}`;
    // Browsers refuse to vibrate until the page has been touched.
    if (moment && moment !== told && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
    told = moment;
  }

  tell();
  document.addEventListener("page:drawn", tell);
})();
