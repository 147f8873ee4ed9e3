// Makes the elements for the screen's words. internal/term/host/text.go has the same types.

import { byId, make } from "./dom.js";

/** @typedef {{code: string, note?: string, isCurrent?: boolean}} CodeLine */
/** @typedef {{tone: string, lead: string, text: string, code: CodeLine[] | null}} Passage */
/** @typedef {{name: string, readings: string[]}} Figures */
/** @typedef {{choice: string, bars: {caption: string, share: number, figures: string}[]}} Votes */
/** @typedef {{key: string, label: string, isMain: boolean}} Button */
/** @typedef {{group: string, label: string, value: string, detail: string, adjusts: boolean}} MenuItem */
/** @typedef {Record<"first" | "next" | "choose" | "more" | "less" | "close", string>} MenuKeys */
/**
 * @typedef {{title: string, passages: Passage[] | null, items: MenuItem[] | null, selected: number, keys: MenuKeys}}
 *   Menu
 */

/** @param {Passage} passage */
export function passageOf(passage) {
  if (passage.code) {
    return codeOf(passage.code);
  }
  if (passage.tone === "command") {
    return make("pre", {}, passage.text);
  }
  return make("p", { class: passage.tone }, make("strong", {}, passage.lead), passage.text);
}

/**
 * Each line is in three parts, so that one that is too long keeps its indent and its note can move to a row of its own.
 * @param {CodeLine[]} lines
 */
export function codeOf(lines) {
  const [letterWidth, margins] = [8.3, 45]; // in pixels, as style.css sets them
  const longest = Math.max(...lines.map(({ code, note }) => code.length + (note?.length ?? 0)));
  const isTooWide = longest * letterWidth + margins > byId("words").clientWidth;
  return make("div", { class: isTooWide ? "code stacked" : "code" }, ...lines.map(({ code, note, isCurrent }) => {
    const statement = code.trimStart();
    const indent = code.slice(0, code.length - statement.length);
    return make("div", { "aria-current": String(Boolean(isCurrent)) },
      make("span", { class: "indent" }, indent),
      make("span", { class: "line" }, make("code", {}, statement), make("span", { class: "note" }, note ?? "")));
  }));
}

/** @param {Figures} figures */
export function figuresOf({ name, readings }) {
  return [make("dt", {}, name), make("dd", {}, ...readings.map((reading) => make("span", {}, reading + " ")))];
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
 * @param {string} answer
 * @param {number} choice Its number.
 * @param {number} chosen
 */
export function answerOf(answer, choice, chosen) {
  const attributes = { "type": "button", "data-choice": String(choice), "aria-pressed": String(choice === chosen) };
  return make("button", attributes, make("b", {}, String(choice)), " " + answer);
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
    elements.push(itemOf(item, index, menu));
  });
  return elements;
}

/**
 * @param {MenuItem} item
 * @param {number} index
 * @param {Menu} menu
 */
function itemOf(item, index, { keys, selected }) {
  const select = [keys.first, ...new Array(index).fill(keys.next)];
  const heading = item.adjusts ? `${item.label}: ${item.value}` : item.label;
  const notes = item.adjusts ? [item.detail] : [item.value, item.detail];
  const choose = pressing([...select, keys.choose], { "class": "item", "aria-current": String(index === selected) },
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
