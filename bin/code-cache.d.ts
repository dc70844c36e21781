export function getCacheDirectory(): string;

/** @param compile Returns the value, and every path whose change could alter it. */
export function getOrCompile<Value>(
  name: string,
  compile: () => Promise<{ value: Value; inputPaths: string[] }>,
): Promise<Value>;
