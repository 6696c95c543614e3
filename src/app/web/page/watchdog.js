// Offers another try when loading fails or stands still. The build copies this into index.html, so that it works
// when no other file arrives.
{
    const patienceMs = 15000;
    const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
    const isLoading = () => !part("cover").hidden && !part("progress").hidden;

    /** @param {string} words They are empty once loading has moved on. */
    const offerReload = (words) => {
        part("trouble").textContent = isLoading() ? words : "";
        if (isLoading()) part("reload").hidden = !words;
    };
    let timer = 0;
    const waitAgain = () => {
        offerReload("");
        clearTimeout(timer);
        timer = setTimeout(offerReload, patienceMs, "This is taking longer than it should.");
    };
    waitAgain();
    new MutationObserver(waitAgain).observe(part("progress"), { attributes: true });
    part("reload").addEventListener("click", () => location.reload());

    // The error of a script's element does not bubble, so it is caught on its way down.
    const onError = (/** @type {Event} */ event) => {
        if (!(event.target instanceof HTMLScriptElement)) return;
        clearTimeout(timer);
        offerReload(
            location.protocol === "file:"
                ? "Updraft cannot run from a file. Serve this folder from a web server."
                : "A part of the game did not arrive.",
        );
    };
    addEventListener("error", onError, true);
}
