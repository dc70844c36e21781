declare module "downdoc" {
  export default function downdoc(
    asciidoc: string,
    options?: { attributes?: Record<string, string> },
  ): string;
}
