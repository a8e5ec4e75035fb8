// Turns picks on the board into one of the server's choices, so no rule is known here.

import { placeKey } from "./board.js";
import { commandWith, countsIn, hasRange, sliders, totalOf, within } from "./counts.js";
import { byId, cardFace, make, showPage } from "./elements.js";
import { complain } from "./requests.js";
import { words } from "./words.js";

/**
 * @typedef {object} Host
 * @property {import("./board.js").Board} board
 * @property {(command: unknown) => Promise<boolean>} send It says whether the move was made.
 * @property {(choice: Choice) => Promise<Page | null>} odds
 * @property {() => number} pause The milliseconds between the moves of a repetition.
 */

/** @type {(choice: Choice) => string[]} The places that are picked to make it, in order. */
const picksOf = ({ source, target }) => [source, target].filter((it) => it !== null).map(placeKey);

/** @type {(one: Choice, other: Choice) => boolean} */
const isSame = (one, other) => one.kind === other.kind && picksOf(one).join() === picksOf(other).join();

export class Chooser {
  #host;
  /** @type {Choice[]} */
  #choices = [];
  /** @type {Record<string, Kind>} */
  #kinds = {};
  /** @type {string[]} The places picked so far for the next move. */
  #picked = [];
  /** @type {{choice: Choice, counts: number[] | null} | null} The last move that can be made again, with any counts that were set. */
  #last = null;
  #isRepeating = false;
  #timer = 0;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    byId("stop").onclick = () => this.cancel();
  }

  /**
   * Takes the moves that are open now. If they are the same as before, a move in hand is kept.
   * @param {Choice[]} choices
   * @param {Record<string, Kind>} kinds
   * @param {boolean} isOver
   */
  offer(choices, kinds, isOver) {
    if (choices.length > 0 && !this.#last && JSON.stringify(choices) === JSON.stringify(this.#choices)) return this.#mark();
    [this.#choices, this.#kinds, this.#picked] = [choices, kinds, []];
    clearTimeout(this.#timer);
    const last = this.#last;
    const again = last && choices.find((it) => isSame(it, last.choice));
    const counts = again && (last.counts ? within(again, this.#wishes(again)) : countsIn(again));
    if (again && counts && (again.amounts.length === 0 || totalOf(again, counts) >= again.least)) {
      this.#picked = picksOf(again);
      if (!this.#isRepeating) return this.#open([again], last.counts ? counts : undefined);
      this.#timer = setTimeout(() => this.#send(commandWith(again, counts)), this.#host.pause());
    } else if (choices.length > 0 || isOver) {
      // While there are no choices at all, another seat may be answering the last move.
      return this.cancel();
    }
    this.#showMoves();
  }

  /** @param {Choice} choice Its amounts may be fewer than those of the last move. */
  #wishes({ amounts }) {
    const index = (/** @type {string} */ name) => this.#last?.choice.amounts.findIndex((it) => it.name === name) ?? -1;
    return amounts.map(({ name }) => this.#last?.counts?.[index(name)] ?? 0);
  }

  /** Drops the move in hand. */
  cancel() {
    clearTimeout(this.#timer);
    [this.#picked, this.#last, this.#isRepeating] = [[], null, false];
    const [only, ...others] = this.#choices;
    if (!only || others.length > 0 || !hasRange(only)) return this.#showMoves();
    this.#picked = picksOf(only);
    this.#open([only]);
  }

  /**
   * Goes on with the move in hand, changes its target, starts another from this place, or else drops it.
   * @param {string} place
   * @param {boolean} isUnsure Whether to ask before a move is made, since the finger may have missed.
   */
  pick(place, isUnsure) {
    const earlier = this.#picked;
    const tries = earlier.at(-1) === place ? [] : [[...earlier, place], [...earlier.slice(0, -1), place], [place]];
    const picked = tries.find((it) => this.#fitting(it).length > 0);
    if (!picked) {
      if (place && earlier.length === 0) complain(this.#choices.length > 0 ? words.notLit : words.notYourMove);
      return this.cancel();
    }
    clearTimeout(this.#timer);
    [this.#picked, this.#last, this.#isRepeating] = [picked, null, false];
    const complete = this.#fitting(picked).filter(({ picks }) => picks.length === picked.length);
    if (complete.length === 0) this.#showMoves();
    else this.#choose([...new Set(complete.map(({ choice }) => choice))], isUnsure);
  }

  /** @param {Choice} choice A bot's, which is laid out for the person to make or not. */
  suggest(choice) {
    this.cancel();
    this.#picked = picksOf(choice);
    this.#open([choice], countsIn(choice));
    byId("advice").textContent = words.hinted;
  }

  /** @param {string[]} picked Gives each way to make a move that starts with these places. */
  #fitting(picked) {
    const ways = this.#choices.flatMap((choice) => {
      const picks = picksOf(choice);
      return (this.#kinds[choice.kind].is_reversible ? [picks, picks.toReversed()] : [picks]).map((picks) => ({ choice, picks }));
    });
    return ways.filter(({ picks }) => picked.every((place, index) => picks[index] === place));
  }

  /** Lights what can be picked next, and gives the kinds of move that those lead to. */
  #mark() {
    const step = this.#picked.length;
    const open = this.#fitting(this.#picked).filter(({ picks }) => picks.length > step);
    const hostile = open.filter(({ choice, picks }) => picks.length === step + 1 && this.#kinds[choice.kind].is_hostile);
    const [lit, aimed] = [open, hostile].map((ways) => new Set(ways.map(({ picks }) => picks[step])));
    this.#host.board.mark({ lit, hostile: aimed, chosen: new Set(this.#picked) });
    return [...new Set(open.map(({ choice }) => this.#kinds[choice.kind]))];
  }

  /** Says what to pick next, and has a button for each move that needs no pick. */
  #showMoves() {
    const [kinds, isBegun, isOnly] = [this.#mark(), this.#picked.length > 0, this.#choices.length === 1];
    const key = kinds.map((kind) => make("span", { className: kind.is_hostile ? "key hostile" : "key" }, kind.label));
    const steps = kinds.every((it) => it.is_reversible) ? [words.pickEnd, words.pickOtherEnd] : [words.pickPlace, words.pickTarget];
    const advice = isBegun ? [steps[1], ...(kinds[0]?.is_reversible ? [] : key)] : [steps[0]];
    byId("advice").replaceChildren(...(kinds.length > 0 && !isOnly ? advice : []));
    byId("chooser").replaceChildren();
    const buttons = this.#choices.filter((choice) => isOnly || picksOf(choice).length === 0).map((choice) => {
      const cards = choice.cards.length > 0 ? [make("span", { className: "cards" }, ...choice.cards.map(cardFace))] : [];
      const onclick = () => this.#choose([choice], false);
      return make("button", { name: choice.kind, className: isOnly ? "primary" : "", onclick }, ...cards, choice.label);
    });
    byId("moves").replaceChildren(...(this.#isRepeating ? [] : isBegun ? [this.#cancelButton(words.cancel)] : buttons));
    byId("stop").hidden = !this.#isRepeating;
  }

  /** @param {string} text */
  #cancelButton(text) {
    return make("button", { name: "cancel", ariaLabel: words.cancel, onclick: () => this.cancel() }, text);
  }

  /**
   * Makes a move at once, unless there is something to ask or to say first.
   * @param {Choice[]} choices
   * @param {boolean} isUnsure
   */
  #choose(choices, isUnsure) {
    const [first, ...others] = choices;
    const { warning, repeats } = this.#kinds[first.kind];
    if (isUnsure || others.length > 0 || hasRange(first) || warning || repeats || first.note) this.#open(choices);
    else this.#send(first.command);
  }

  /**
   * @param {Choice[]} choices
   * @param {number[]} [counts]
   */
  #open(choices, counts) {
    this.#mark();
    byId("advice").replaceChildren();
    byId("moves").replaceChildren();
    byId("stop").hidden = true;
    byId("chooser").replaceChildren(...choices.map((choice) => this.#form(choice, counts)));
  }

  /**
   * @param {Choice} choice
   * @param {number[] | undefined} set The counts, if they are not the usual ones.
   */
  #form(choice, set) {
    const kind = /** @type {Kind | undefined} */ (this.#kinds[choice.kind]);
    const usual = kind?.starts_at_most ? within(choice, choice.amounts.map(({ most }) => most)) : countsIn(choice);
    /** @type {(isRepeating: boolean) => () => void} */
    const send = (isRepeating) => () => {
      // Without counts that were set, each repetition takes those that the game suggests then.
      [this.#last, this.#isRepeating] = [kind?.repeats ? { choice, counts: set ?? null } : null, isRepeating];
      this.#send(commandWith(choice, set ?? usual));
    };
    const text = kind && picksOf(choice).length > 0 ? kind.label : words.confirm;
    const buttons = [make("button", { name: "confirm", className: "primary", onclick: send(false) }, text)];
    if (kind?.repeats) buttons.push(make("button", { name: "repeat", onclick: send(true) }, words.repeat));
    const changed = (/** @type {number[]} */ counts) => {
      set = counts;
      for (const button of buttons) button.disabled = totalOf(choice, counts) < choice.least;
    };

    // The odds come a moment later. Room is kept for them in a battle, whose form is made anew after each roll.
    const odds = make("div", { className: kind?.repeats ? "odds awaited" : "odds" });
    if (picksOf(choice).length === 2 && choice.amounts.length > 0) this.#host.odds(choice).then((page) => showPage(odds, page));
    return make(
      "div",
      {},
      this.#choices.length > 1 ? this.#cancelButton("×") : "",
      make("h3", {}, choice.label),
      ...(hasRange(choice) ? sliders(choice, kind, set ?? usual, changed) : []),
      make("p", { className: "faint" }, choice.note ?? ""),
      make("p", { className: "warning" }, kind?.warning ?? ""),
      odds,
      make("div", { className: "buttons" }, ...buttons),
    );
  }

  /** @param {unknown} command Whatever comes of it, the board is ready for another move afterwards. */
  async #send(command) {
    const [offered, isMade] = [this.#choices, await this.#host.send(command)];
    if (!isMade || this.#choices === offered) this.cancel();
  }
}
