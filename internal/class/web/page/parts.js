// Makes the elements for the screen's words. internal/term/host/text.go has the same types.

import { make } from "./dom.js";

/** @typedef {{tone: string, lead: string, text: string}} Passage */
/** @typedef {{choice: string, bars: {caption: string, share: number, figures: string}[]}} Votes */
/** @typedef {{key: string, label: string, isMain: boolean}} Button */
/** @typedef {{group: string, label: string, value: string, detail: string, adjusts: boolean}} MenuItem */
/** @typedef {Record<"first" | "next" | "choose" | "more" | "less" | "close", string>} MenuKeys */
/** @typedef {{title: string, passages: Passage[] | null, items: MenuItem[] | null, keys: MenuKeys}} Menu */

/** @param {Passage} passage */
export function passageOf(passage) {
  if (passage.tone === "code") {
    return make("pre", {}, passage.text);
  }
  return make("p", { class: passage.tone }, make("strong", {}, passage.lead), passage.text);
}

/**
 * @param {Votes} votes
 * @param {boolean} isChosen
 */
export function votesOf(votes, isChosen) {
  const bars = votes.bars.map((bar) => make("div", { class: "bar" },
    make("span", { class: "quiet" }, bar.caption),
    make("meter", { "value": String(bar.share), "aria-hidden": "true" }),
    make("span", { class: "figures" }, bar.figures)));
  const mark = make("span", { class: "accent" }, isChosen ? " (your answer)" : "");
  return make("div", {}, make("p", {}, votes.choice, mark), ...bars);
}

/**
 * @param {string[]} keys What the button presses.
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function pressing(keys, attributes, ...children) {
  return make("button", { "type": "button", "data-keys": keys.join(" "), ...attributes }, ...children);
}

/**
 * @param {Button} answer
 * @param {boolean} isChosen
 */
export function answerOf(answer, isChosen) {
  return pressing([answer.key], { "aria-pressed": String(isChosen) }, make("b", {}, answer.key), " " + answer.label);
}

export const ARROWS = new Map([["up", "↑"], ["down", "↓"], ["left", "←"], ["right", "→"]]);

/**
 * A button shows its key, since lessons speak of keys.
 * @param {Button} button
 */
export function buttonOf(button) {
  return pressing([button.key], {}, button.label + " ", make("kbd", {}, ARROWS.get(button.key) ?? button.key));
}

/** @param {Menu} menu */
export function menuBodyOf(menu) {
  const elements = (menu.passages ?? []).map(passageOf);
  let group = "";
  (menu.items ?? []).forEach((item, index) => {
    if (item.group && item.group !== group) {
      elements.push(make("h2", {}, item.group));
    }
    group = item.group;
    elements.push(itemOf(item, index, menu.keys));
  });
  return elements;
}

/**
 * @param {MenuItem} item
 * @param {number} index
 * @param {MenuKeys} keys
 */
function itemOf(item, index, keys) {
  const select = [keys.first, ...new Array(index).fill(keys.next)];
  const heading = item.adjusts ? `${item.label}: ${item.value}` : item.label;
  const notes = item.adjusts ? [item.detail] : [item.value, item.detail];
  const choose = pressing([...select, keys.choose], { class: "item" },
    make("strong", {}, heading + " "),
    ...[...new Set(notes)].filter(Boolean).map((note) => make("span", { class: "quiet" }, note + " ")));
  if (!item.adjusts) {
    return choose;
  }
  return make("div", { class: "setting" },
    choose,
    pressing([...select, keys.less], { "aria-label": "lower " + item.label }, "−"),
    pressing([...select, keys.more], { "aria-label": "raise " + item.label }, "+"));
}
