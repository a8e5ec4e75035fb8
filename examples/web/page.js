// The link of a seat is the page's address with the seat's key after `#`, so a reload carries on.

import { attempt } from "./common.js";
import { Game } from "./game.js";
import { openLobby } from "./lobby.js";

const key = location.hash.slice(1);
addEventListener("hashchange", () => location.reload());
await attempt(() => (key ? new Game(key).open() : openLobby()));
