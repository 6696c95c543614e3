// The page's address: its flags, and the link that it may hold.

function hashLink() {
    return /^#(throw|round|course|lesson|challenge)/.test(location.hash) ? location.hash : "";
}

/** @returns {Record<string, string>} */
export function flags() {
    return {
        ...Object.fromEntries(new URLSearchParams(location.search)),
        ...(hashLink() ? { link: hashLink() } : {}),
    };
}

/** The address that a copied link begins with. */
export function site() {
    return location.origin + location.pathname;
}

/** Returns the link, or an empty text. The link leaves the address, so that a reload does not open it again. */
export function takeLink() {
    const { link = "" } = flags();
    if (!link) return link;
    const address = new URL(location.href);
    address.hash = "";
    if (address.searchParams.has("link")) address.searchParams.delete("link");
    history.replaceState(history.state, "", address);
    return link;
}

/** The id of the match against a ghost that this tab was playing before a reload, or an empty text. */
export function ghostGame() {
    return String(history.state?.ghostGame ?? "");
}

/** @param {string} id */
export function setGhostGame(id) {
    history.replaceState({ ghostGame: id }, "");
}
