import { toHtml } from "hast-util-to-html";

/** XML cannot represent control characters, and `]]>` would end the enclosing CDATA section. */
export const sanitizeXml = (html: string): string =>
  html.replace(/(?![\n\t])[\p{Cc}\ufffe\uffff]/gu, "").replaceAll("]]>", "]]&gt;");

export const escapeXml = (text: string): string => sanitizeXml(toHtml({ type: "text", value: text }));
