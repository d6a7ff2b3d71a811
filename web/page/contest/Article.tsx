// The core's own HTML, a statement or a lesson, in the page's style. No user's text comes this way.

import "./article.css";

import { type ComponentChild, type ComponentChildren, h, type VNode } from "preact";
import { useMemo } from "preact/hooks";

import { useStored } from "../ui/stored";
import { Enlargeable } from "./Enlargeable";

const SCROLLS = { class: "scrolls", tabIndex: 0 };

/** `place` names an element by its path, so that a reload remembers what was opened or enlarged. */
function childrenOf(element: Element, place: string): ComponentChild[] {
  return [...element.childNodes].map((child, at) => convert(child, `${place}.${at}`));
}

function convert(node: Node, place: string): ComponentChild {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : null;
  const attribute = (name: string): string => node.getAttribute(name) ?? "";
  switch (node.localName) {
    case "h1":
      // The view has the title already.
      return null;
    case "svg": {
      const svg = new XMLSerializer().serializeToString(node);
      const title = node.querySelector("title")?.textContent ?? "";
      return <Enlargeable name={place} svg={svg} label={title} />;
    }
    case "img": {
      const svg = decodeURIComponent(attribute("src").replace("data:image/svg+xml,", ""));
      return <Enlargeable name={place} svg={svg} label={attribute("alt")} />;
    }
    case "a":
      return h(
        "a",
        { href: attribute("href"), target: "_blank", rel: "noreferrer" },
        childrenOf(node, place),
      );
    case "details":
      return <Details name={place}>{childrenOf(node, place)}</Details>;
    case "pre":
      return <pre {...SCROLLS}>{childrenOf(node, place)}</pre>;
    case "table":
      return <div {...SCROLLS}>{h("table", null, childrenOf(node, place))}</div>;
    case "footer":
      return <p class="small">{childrenOf(node, place)}</p>;
    default:
      return h(node.localName, { class: node.getAttribute("class") }, childrenOf(node, place));
  }
}

function Details({ name, children }: { name: string; children: ComponentChildren }): VNode {
  const isOpen = useStored(name, false);
  return (
    <details open={isOpen.value} onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      {children}
    </details>
  );
}

export function Article({ name, html }: { name: string; html: string }): VNode {
  const children = useMemo(
    () => childrenOf(new DOMParser().parseFromString(html, "text/html").body, name),
    [name, html],
  );
  return <div class="article">{children}</div>;
}
