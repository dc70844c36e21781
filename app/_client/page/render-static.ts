import { Fragment, type FunctionComponent, type ReactNode, isValidElement } from "react";

type Props = Record<string, unknown> & { children?: ReactNode };

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const ATTRIBUTE_NAMES: Record<string, string> = { className: "class", htmlFor: "for", defaultValue: "value" };

function setAttributes(element: Element, props: Props): void {
  for (const [name, value] of Object.entries(props)) {
    const isEnumerated = /^(?:aria-|data-|spellCheck)/.test(name);
    if (name === "dangerouslySetInnerHTML") element.innerHTML = (value as { __html: string }).__html;
    else if (name === "children" || !["string", "number", "boolean"].includes(typeof value)) continue;
    else if (isEnumerated || value !== false)
      element.setAttribute(
        ATTRIBUTE_NAMES[name] ?? name,
        value === true && !isEnumerated ? "" : String(value),
      );
  }
  if (element instanceof HTMLSelectElement)
    for (const option of element.options) if (option.value === props.value) option.defaultSelected = true;
}

/**
 * Renders stateless components to the same DOM as the export's HTML. React DOM is most of the page's bytes, so this
 * shows the first results without it, and React hydrates them later.
 */
export function renderStatic(node: ReactNode, parent: Element | DocumentFragment): void {
  if (Array.isArray(node)) return node.forEach((child) => renderStatic(child, parent));
  if (!isValidElement<Props>(node)) {
    if (typeof node === "number" || (typeof node === "string" && node !== "")) parent.append(String(node));
    return;
  }
  const { type, props } = node;
  if (type === Fragment) return renderStatic(props.children, parent);
  if (typeof type !== "string") {
    // `memo` wraps a component in an object.
    const component = (
      typeof type === "function" ? type : (type as { type: unknown }).type
    ) as FunctionComponent<Props>;
    return renderStatic(component(props) as ReactNode, parent);
  }
  const isSvg = type === "svg" || parent instanceof SVGElement;
  const element = isSvg ? document.createElementNS(SVG_NAMESPACE, type) : document.createElement(type);
  if (type !== "noscript") renderStatic(props.children, element);
  setAttributes(element, props);
  parent.append(element);
}
