import { type ComponentChildren, Fragment, h, options } from "preact";

const WRAPPER = "x-text";
const HOLDS_ONLY_TEXT = [WRAPPER, "option", "textarea", "text"];

function wrapped(child: ComponentChildren): ComponentChildren {
  if (Array.isArray(child)) return child.map(wrapped);
  const isText = typeof child === "number" || (typeof child === "string" && child.trim() !== "");
  return isText ? h(WRAPPER, { key: `text ${child}` }, child) : child;
}

// A browser that translates the page swaps its text nodes for others, and Preact would go on writing
// to the old ones. So each text gets an element of its own, which is replaced when the text changes.
options.vnode = ({ type, props }) => {
  const isElement = typeof type === "string" && !HOLDS_ONLY_TEXT.includes(type);
  if ((isElement || type === Fragment) && props.children) props.children = wrapped(props.children);
};
