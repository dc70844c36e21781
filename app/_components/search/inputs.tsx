import type { ComponentProps, ReactNode } from "react";
import { Icon } from "#app/_components/shell/icon.tsx";

/** Unlike `<button>`, it never submits a form. */
export function Button(props: ComponentProps<"button">): ReactNode {
  return <button type="button" {...props} />;
}

export function RemovableChip({ children, ...props }: ComponentProps<"button">): ReactNode {
  return (
    <Button className="chip chosen" {...props}>
      {children}
      <Icon name="close" />
    </Button>
  );
}

export function Checkbox({ label, ...props }: ComponentProps<"input"> & { label: string }): ReactNode {
  return (
    <label className="flex items-center gap-1.5 text-[13px] whitespace-nowrap text-soft">
      <input type="checkbox" {...props} />
      {label}
    </label>
  );
}
