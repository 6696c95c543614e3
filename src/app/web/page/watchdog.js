// Offers another try when loading fails or stands still. The build copies this into index.html, so that it works
// when no other file arrives.
{
    const patienceMs = 15000;
    const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
    const isLoading = () => !part("cover").hidden && !part("progress").hidden;

    /** @param {boolean} isStalled */
    const showStall = (isStalled) => {
        part("stall").textContent = isLoading() && isStalled ? "This is taking longer than it should." : "";
        if (isLoading()) part("reload").hidden = !isStalled;
    };
    let timer = 0;
    const waitAgain = () => {
        showStall(false);
        clearTimeout(timer);
        timer = setTimeout(showStall, patienceMs, true);
    };
    waitAgain();
    new MutationObserver(waitAgain).observe(part("progress"), { attributes: true });
    part("reload").addEventListener("click", () => location.reload());

    // The error of a script's element does not bubble, so it is caught on its way down.
    const onError = (/** @type {Event} */ event) => {
        if (!(event.target instanceof HTMLScriptElement)) return;
        part("words").textContent =
            location.protocol === "file:"
                ? "Updraft cannot run from a file. Serve this folder from a web server."
                : "A part of the game did not arrive.";
        part("progress").hidden = true;
        part("reload").hidden = false;
    };
    addEventListener("error", onError, true);
}
