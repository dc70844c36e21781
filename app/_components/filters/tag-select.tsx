import type { ReactNode } from "react";
import { listTags } from "#app/_components/search/client-data.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import type { Controls } from "#app/_components/search/controls.ts";
import { memoizeComponent } from "#app/_components/search/memoize-component.ts";

const LABELS = {
  from: { label: "From", name: "From release", unset: "The beginning" },
  to: { label: "To", name: "To release", unset: "Latest change" },
  have: { label: "Your version", name: "Your version", unset: "Not set" },
};

const SIDEBAR_CLASSES = "mb-5 grid gap-1.5 [&>span]:text-xs [&>span]:font-semibold";

type Props = { controls: Controls; end: keyof typeof LABELS; className?: string };

function TagSelectView({ controls, end, className = SIDEBAR_CLASSES }: Props): ReactNode {
  const { view, update, isHydrated } = controls;
  // Rendering hundreds of options in three selects would delay the first results.
  const tags = isHydrated ? controls.tags : [];
  const selectedTag = view[end] === UNRELEASED ? "" : view[end];
  const { label, name, unset } = LABELS[end];
  return (
    <label className={className}>
      <span className="text-[13px] text-muted">{label}</span>
      <select
        className="field"
        name={end}
        aria-label={name}
        value={selectedTag}
        onChange={(event) => update({ [end]: event.target.value })}
      >
        <option value="">{unset}</option>
        {selectedTag && !listTags(tags).includes(selectedTag) && <option>{selectedTag}</option>}
        {tags.map(([line, tagsOfLine]) => (
          <optgroup key={line} label={line}>
            {tagsOfLine.map((tag) => (
              <option key={tag}>{tag}</option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

export const TagSelect = memoizeComponent(
  ({ controls, end }) => [controls.view[end], controls.isHydrated],
  TagSelectView,
);
