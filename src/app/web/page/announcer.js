// Tells a screen reader what the game only draws.
import { element } from "./elements.js";

const news = element("news", HTMLElement);
const alerts = element("alerts", HTMLElement);
const keptMs = 20000;

/**
 * Each message is a new line, so that the same words twice are read twice.
 * @param {{words: string, isUrgent: boolean}} message
 */
export function announce({ words, isUrgent }) {
    const line = document.createElement("p");
    line.textContent = words;
    (isUrgent ? alerts : news).append(line);
    setTimeout(() => line.remove(), keptMs);
}
