import type { ReactNode } from "react";
import { pluralize } from "#lib/model/pluralize.ts";
import type { RemovedNames } from "#lib/guide/removed-names/find-removed-names.ts";
import type { NameUseWithExcerpt } from "#lib/guide/uses/find-uses.ts";
import type { Controls } from "#app/_components/search/controls.ts";
import { Button, RemovableChip } from "#app/_components/search/inputs.tsx";

/** The user's text and files, which are kept only in memory. */
export interface UsesInput {
  text: string;
  files: string[];
  uses: NameUseWithExcerpt[];
  removedNames?: RemovedNames;
  /** A progress or error message. */
  status?: string;
  /** Fetches the project's names ahead of the text. */
  prefetchNames(): void;
  setText(text: string): void;
  addFiles(files: File[]): void;
  removeName(name: string): void;
  clearInput(): void;
}

function NameChips({ names, usesInput }: { names: string[]; usesInput?: UsesInput }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-1.5">
      {names.map((name) => (
        <li key={name} className="flex min-w-0">
          <RemovableChip aria-label={`Drop ${name}`} onClick={() => usesInput?.removeName(name)}>
            <span className="truncate font-mono">{name}</span>
          </RemovableChip>
        </li>
      ))}
    </ul>
  );
}

function getStatusMessage({ view, answer: { guide }, busy }: Controls, usesInput?: UsesInput): string {
  if (usesInput?.status) return usesInput.status;
  if (busy && view.uses.length > 0) return "Looking for your names…";
  if (view.uses.length === 0)
    return usesInput?.text.trim() || usesInput?.files.length
      ? "Nothing here is a name that this project’s notes mention."
      : "";
  if (!guide) return "";
  return guide.mentioned.length > 0
    ? `The changes below mention ${pluralize(guide.mentioned.length, "name")} of yours. Drop any that means nothing to you.`
    : "No change below mentions a name of yours. One can affect you without naming it, so read the urgent ones.";
}

export function UsesPanel({ controls, usesInput }: { controls: Controls; usesInput?: UsesInput }): ReactNode {
  const { view, answer } = controls;
  const mentioned = view.uses.filter((name) => answer.guide?.mentioned.includes(name));
  const unmentioned = view.uses.filter((name) => !mentioned.includes(name));
  return (
    <section
      className="uses"
      aria-labelledby="uses-title"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        if (event.dataTransfer.files.length === 0) return;
        event.preventDefault();
        usesInput?.addFiles([...event.dataTransfer.files]);
      }}
    >
      <label id="uses-title" htmlFor="uses-text">
        What breaks for me?
      </label>
      {/* These attributes stop the browser from restoring the text on Back and from sending it to a spelling service. */}
      <textarea
        id="uses-text"
        className="field"
        rows={usesInput?.text.includes("\n") ? 5 : 2}
        wrap="off"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        placeholder="Paste or drop manifests, a config file, a command line or a list of names"
        value={usesInput?.text ?? ""}
        onFocus={usesInput?.prefetchNames}
        onChange={(event) => usesInput?.setText(event.target.value)}
      />
      <div className="uses-actions">
        <span className="flex-1 basis-64">
          Your text stays in this browser. A link holds only the names found.
        </span>
        {usesInput?.files.length ? <span className="truncate">{usesInput.files.join(", ")}</span> : null}
        <label className="link">
          Choose files
          <input
            type="file"
            multiple
            className="sr-only"
            onChange={({ target }) => {
              usesInput?.addFiles([...target.files!]);
              target.value = "";
            }}
          />
        </label>
        {(view.uses.length > 0 || usesInput?.text || usesInput?.files[0]) && (
          <Button className="link" onClick={usesInput?.clearInput}>
            Clear
          </Button>
        )}
      </div>
      <p aria-live="polite" className="empty:hidden">
        {getStatusMessage(controls, usesInput)}
      </p>
      {mentioned.length > 0 && <NameChips names={mentioned} usesInput={usesInput} />}
      {answer.guide && unmentioned.length > 0 && (
        <details>
          <summary>{pluralize(unmentioned.length, "name")} that no change below mentions</summary>
          <NameChips names={unmentioned} usesInput={usesInput} />
        </details>
      )}
    </section>
  );
}
