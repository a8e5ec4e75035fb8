// How many units a move sends: one count for each of a choice's amounts.

import { make } from "./elements.js";
import { words } from "./words.js";

/**
 * @param {Choice} choice
 * @returns {boolean} Whether there is a count to choose.
 */
export function hasRange({ least, most, amounts }) {
  return least < most || amounts.filter((amount) => amount.most > 0).length > 1;
}

/**
 * @param {Choice} choice
 * @returns {number[]} The counts in its own command.
 */
export function countsIn({ amounts, command }) {
  return amounts.map(({ pointer }) => pointer.split("/").slice(1).reduce((value, key) => value[key], command) ?? 0);
}

/**
 * @param {Choice} choice
 * @param {number[]} counts
 * @returns {unknown} Its command, with these counts.
 */
export function commandWith(choice, counts) {
  const command = structuredClone(choice.command);
  for (const [index, { pointer }] of choice.amounts.entries()) {
    const keys = pointer.split("/").slice(1);
    keys.slice(0, -1).reduce((value, key) => value[key], command)[keys[keys.length - 1]] = counts[index];
  }
  return command;
}

/**
 * @param {Choice} choice
 * @param {number[]} wishes
 * @param {number} first The amount that is served first. The others share what it leaves.
 * @returns {number[]} As much of each wish as the choice allows.
 */
export function within({ amounts, most }, wishes, first = 0) {
  const counts = amounts.map(() => 0);
  for (const index of new Set([first, ...amounts.keys()].filter((it) => it in amounts))) {
    counts[index] = Math.min(wishes[index], amounts[index].most, Math.floor(most / amounts[index].weight));
    most -= counts[index] * amounts[index].weight;
  }
  return counts;
}

/**
 * @param {Choice} choice
 * @param {number[]} counts
 */
export function totalOf({ amounts }, counts) {
  return amounts.reduce((total, { weight }, index) => total + weight * counts[index], 0);
}

/**
 * A slider for each amount. Raising one lowers the others, where the total would be too great.
 * @param {Choice} choice
 * @param {Kind | undefined} kind
 * @param {number[]} counts
 * @param {(counts: number[]) => void} changed
 */
export function sliders(choice, kind, counts, changed) {
  const isSingle = choice.amounts.length === 1;
  const total = make("p", { className: "faint", hidden: isSingle });
  const show = () => {
    for (const [index, { slider, shown }] of rows.entries()) slider.value = shown.value = String(counts[index]);
    total.textContent = words.total(totalOf(choice, counts), choice.most);
  };
  const rows = choice.amounts.map(({ name, most, weight }, index) => {
    const least = isSingle ? Math.ceil(choice.least / weight) : 0;
    const set = (/** @type {number} */ count) => {
      counts = within(choice, counts.with(index, Math.max(least, count)), index);
      show();
      changed(counts);
    };
    const { label = name, detail = null } = kind?.amounts.find((it) => it.name === name) ?? {};
    const slider = make("input", { type: "range", min: String(least), max: String(most), ariaLabel: label });
    slider.oninput = () => set(slider.valueAsNumber);
    /** @type {(text: string, ariaLabel: string, by: number) => HTMLElement} */
    const step = (text, ariaLabel, by) =>
      make("button", { className: "step", tabIndex: -1, ariaLabel, onclick: () => set(counts[index] + by) }, text);
    const [heading, shown] = [make("span", {}, label, " ", make("small", {}, detail ?? "")), make("output", {})];
    const parts = [heading, step("−", words.fewer, -1), slider, step("+", words.more, 1), shown];
    return { slider, shown, row: make("div", { className: "amount", hidden: most === 0 }, ...parts) };
  });
  show();
  return [...rows.map(({ row }) => row), total];
}
