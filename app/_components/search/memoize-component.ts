import { type FunctionComponent, memo } from "react";

/** Re-renders only when a dependency changes. Each keystroke creates new `controls`, in which little differs. */
export function memoizeComponent<Props extends object>(
  getDependencies: (props: Props) => unknown[],
  Component: FunctionComponent<Props>,
): FunctionComponent<Props> {
  return memo(Component, (before, after) => {
    const dependencies = getDependencies(after);
    return getDependencies(before).every((dependency, index) => dependency === dependencies[index]);
  });
}
