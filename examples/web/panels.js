// What stands beside the board: the players, the links to pass on, and what has happened.

import { byId, make } from "./elements.js";
import { nameOf, words } from "./words.js";

const LOG_LINES = 500;
/** The most sentences that tell of the latest move. */
const LATEST_LINES = 3;

/** @param {Update} update The figures of its summary come once the game is over. */
export function showStandings({ standings, summary, seat, names, waiting_for, invitations }) {
  const rows = standings.map((it) => {
    const notes = [
      it.seat === seat && words.you,
      it.bot && words.bot(nameOf(it.bot)),
      it.partners.length > 0 && words.partners(it.partners.map((partner) => names[partner - 1])),
      invitations.some((open) => open.seat === it.seat) && words.notHere,
      it.out && words[it.out.how],
      it.has_won && words.won,
    ];
    const who = make("th", { scope: "row" }, it.name, " ", make("small", {}, notes.filter(Boolean).join(" · ")));
    const row = make("tr", { className: waiting_for.includes(it.seat) ? "awaited" : "" }, make("td", {}, words.rank(it.rank)), who);
    return { rank: it.rank, row };
  });
  // Seat order is the order of play, which matters more until the end.
  if (summary) rows.sort((one, other) => one.rank - other.rank);
  byId("standings").replaceChildren(...rows.map(({ row }) => row));

  const heads = make("tr", {}, make("td", {}), ...standings.map(({ name }) => make("th", {}, name)));
  const figures = (summary ?? []).map(({ label, values }) => {
    const cells = values.map((value) => make("td", {}, figure(value)));
    return make("tr", {}, make("th", { scope: "row" }, label), ...cells);
  });
  byId("summary").replaceChildren(...(summary ? [make("table", {}, heads, ...figures)] : []));
}

/** @param {number | number[] | null} value A list has a number for each round. */
function figure(value) {
  if (Array.isArray(value)) return `${value[0]} → ${value.at(-1)}`;
  return value === null ? "?" : String(Math.round(value * 10) / 10);
}

/** @param {Update} update */
export function showLinks({ invitations, names, watch }) {
  const open = invitations.filter(({ key }) => key).sort((one, other) => one.seat - other.seat);
  // A link that is being copied is not replaced by its like.
  if (byId("invitations").children.length !== open.length) {
    byId("invitations").replaceChildren(...open.map(({ seat, key }) => link(words.invite(names[seat - 1]), `join-${key}`)));
  }
  if (!byId("watch").hasChildNodes()) byId("watch").append(link(words.watchLink, watch));
}

/**
 * @param {string} text
 * @param {string} key
 */
function link(text, key) {
  const field = make("input", { readOnly: true, value: new URL(`#${key}`, location.href).href });
  field.onfocus = () => field.select();
  const copy = make("button", { hidden: !navigator.clipboard }, words.copy);
  copy.onclick = () => navigator.clipboard.writeText(field.value).then(() => (copy.textContent = words.copied), () => field.focus());
  return make("div", { className: "link" }, make("label", {}, text, field), copy);
}

export class Log {
  /** @type {({number: number, sentence: string} & EventHighlight)[]} */
  #events = [];
  /** The number of the first event of the viewer's last move. */
  #own = Infinity;

  /** Notes that the viewer is making a move. */
  expectOwn() {
    this.#own = (this.#events.at(-1)?.number ?? -1) + 1;
  }

  /**
   * @param {Update} update
   * @returns {string[]} The ids of the places of the latest move.
   */
  show({ first, sentences, highlights, names, seat }) {
    const added = sentences.map((sentence, index) => ({ number: first + index, sentence, ...highlights[index] }));
    this.#events = [...this.#events.filter(({ number }) => number < first), ...added].slice(-LOG_LINES);
    const lines = this.#events.map(({ number, sentence }) => make("li", { className: number < first ? "faint" : "" }, sentence));
    byId("log").replaceChildren(...lines.reverse());

    // The dice and the sentences are those of one move: the last that happened anywhere on the board.
    const start = this.#events.findLastIndex(isMove);
    const latest = start < 0 ? [] : this.#events.slice(start, start + LATEST_LINES);
    const { places = [], dice = [] } = latest[0] ?? {};
    const sides = [...new Set(dice.map((die) => die.seat))].map((side) => {
      const faces = dice.filter((die) => die.seat === side).map((die) => dieFace(die, side === seat));
      return make("span", { className: "roll" }, names[side - 1], ...faces);
    });
    // A single move in reply should not wipe out what came of the viewer's own.
    const own = this.#events.slice(0, start).filter(({ number }) => number >= this.#own);
    const earlier = own.filter(isMove).length === 1 ? own.slice(0, LATEST_LINES) : [];
    const parts = [paragraph(earlier, "faint"), make("div", { id: "dice" }, ...sides), paragraph(latest, "")];
    byId("latest").replaceChildren(...(start < 0 ? [] : parts));
    return places;
  }
}

/** @param {EventHighlight} event Any other only follows from the one before. */
function isMove({ places, dice }) {
  return places.length + dice.length > 0;
}

/**
 * @param {{sentence: string}[]} events
 * @param {string} className
 */
function paragraph(events, className) {
  return make("p", { className }, events.map(({ sentence }) => sentence).join(words.sentenceGap));
}

/**
 * @param {EventHighlight["dice"][number]} die
 * @param {boolean} isOwn
 */
function dieFace({ value, unit, is_lost }, isOwn) {
  const face = make("span", { className: "die", title: is_lost ? words.lost : "" }, String(value), make("small", {}, unit ?? ""));
  face.classList.toggle("own", isOwn);
  face.classList.toggle("lost", is_lost);
  return face;
}
