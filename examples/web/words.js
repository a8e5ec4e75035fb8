// The page's own words, in the viewer's language. What the game says comes translated from the server.

import { byId } from "./elements.js";
import en from "./en.js";
import zh from "./zh.js";

/** @type {Record<string, typeof en>} */
const LANGUAGES = { en, zh };

const wishes = [localStorage.getItem("language") ?? "", ...navigator.languages].map((it) => it.split("-")[0]);
export const language = wishes.find((it) => Object.hasOwn(LANGUAGES, it)) ?? "en";
export const words = LANGUAGES[language];

/** @param {string} key A game, a bot, a setting or a value, as the server calls it. */
export function nameOf(key) {
  return Object.hasOwn(words.names, key) ? words.names[key] : capitalised(key.replaceAll("_", " "));
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Fills in the texts of index.html, and offers the other languages. */
export function translatePage() {
  document.documentElement.lang = language;
  const text = (/** @type {string | null} */ key) => String(words[/** @type {keyof words} */ (key)]);
  for (const it of document.querySelectorAll("[data-say]")) it.textContent = text(it.getAttribute("data-say"));
  for (const it of document.querySelectorAll("[data-label]")) it.ariaLabel = text(it.getAttribute("data-label"));

  const list = /** @type {HTMLSelectElement} */ (byId("language"));
  list.append(...Object.entries(LANGUAGES).map(([code, it]) => new Option(it.ownName, code, false, code === language)));
  list.onchange = () => {
    localStorage.setItem("language", list.value);
    location.reload();
  };
}
