// Helpers for the page's elements. Text is only ever set as text, never as HTML.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * Puts an empty field in the place of one. If it were only emptied, Undo would bring its text back.
 * @param {string} id
 */
export function renew(id) {
  const used = inputById(id);
  const fresh = document.createElement("input");
  copyAttributes(fresh, used);
  used.value = "";
  used.replaceWith(fresh);
}

/**
 * Leaves an element alone if it has the text already, or a screen reader would say it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id);
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

/**
 * Gives an element new children. It keeps each old one that can be made to match, so that
 * neither the focus nor a finger loses its button.
 * @param {Node} parent
 * @param {Node[]} wanted
 */
export function update(parent, wanted) {
  wanted.forEach((child, i) => {
    const old = parent.childNodes[i];
    if (!old) {
      parent.appendChild(child);
    } else if (old.nodeName !== child.nodeName) {
      parent.replaceChild(child, old);
    } else if (old instanceof Element && child instanceof Element) {
      copyAttributes(old, child);
      update(old, [...child.childNodes]);
    } else if (old.nodeValue !== child.nodeValue) {
      old.nodeValue = child.nodeValue;
    }
  });
  [...parent.childNodes].slice(wanted.length).forEach((extra) => extra.remove());
}

/**
 * @param {Element} to
 * @param {Element} from
 */
function copyAttributes(to, from) {
  for (const name of new Set([...to.getAttributeNames(), ...from.getAttributeNames()])) {
    const value = from.getAttribute(name);
    if (value === null) {
      to.removeAttribute(name);
    } else if (value !== to.getAttribute(name)) {
      to.setAttribute(name, value);
    }
  }
}
