// Opens what the address asks for. A game's key stands after `#`, so a reload carries on.

import { byId, showScreen } from "./elements.js";
import { Game } from "./game.js";
import { guardGestures } from "./gestures.js";
import { openInvitation, openLobby } from "./lobby.js";
import { explain } from "./requests.js";
import { translatePage, words } from "./words.js";

/**
 * It does not load the page anew, which would forget a click that may yet turn out to be double.
 * @param {string} key
 */
function enter(key) {
  history[location.hash ? "replaceState" : "pushState"](null, "", `#${key}`);
  return new Game(key, leave).open();
}

/** @param {unknown} error Why there is nothing to show. */
function leave(error) {
  byId("dead-reason").textContent = explain(error);
  showScreen("dead-end", words.noGame);
}

translatePage();
guardGestures();
addEventListener("hashchange", () => location.reload());
const [, invitation, key] = location.hash.match(/^#(join-)?(.+)/) ?? [];
await (invitation ? openInvitation(key, enter) : key ? enter(key) : openLobby(enter)).catch(leave);
