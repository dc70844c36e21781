import { deduplicate } from "#lib/model/collections.ts";
import { type View, formatPathQuery } from "#lib/search/query/view.ts";
import { paths } from "#lib/site/urls.ts";
import { measureColdSearch, measureGuidePaste } from "./browser.ts";
import { type BenchmarkContext, mapSequentially, printRow, printComparison } from "./report.ts";

const PASTE_LENGTH = 200_000;
const FLAG = /--[a-z]+(?:-[a-z]+)+/g;

/** Generates `PASTE_LENGTH` characters of YAML that sets `flags`, with distinct values. */
function generateManifest(flags: readonly string[]): string {
  let text = "";
  for (let line = 0; text.length < PASTE_LENGTH; line++)
    text += `- name: service-${line}\n  imagePullPolicy: Always\n  args: ["${flags[line % flags.length]}=${line}"]\n`;
  return text;
}

export async function measureFeatures({ ours, changes, minors, random }: BenchmarkContext): Promise<void> {
  const files = Array.from({ length: 50 }, () => random.pickItem(changes).paths[0] ?? []).flat();
  const flags = deduplicate(changes.flatMap(({ note }) => note.text?.match(FLAG) ?? []));
  const links: [string, Partial<View>[]][] = [
    [
      "a file's history",
      random.sampleItems(files, 3).map((file) => ({ q: formatPathQuery(file), group: "release" })),
    ],
    [
      "`path:` with a directory",
      random.sampleItems(files, 3).map((file) => ({ q: formatPathQuery(file.split("/", 2).join("/")) })),
    ],
    ["a flag's history", random.sampleItems(flags, 3).map((flag) => ({ q: `"${flag}"`, group: "release" }))],
    ["every change, grouped by release", [{ group: "release" }]],
  ];
  for (const [name, views] of links.filter(([, views]) => views.length > 0)) {
    const runs = await mapSequentially(views, (view) => measureColdSearch(ours, paths.explorer(view)));
    printComparison(`Cold link to ${name}, worst of ${runs.length}`, "ms", [
      Math.max(...runs.map(({ ms }) => ms)),
    ]);
  }

  const recent = minors.slice(-4);
  if (recent.length < 2) return;
  const upgrades = recent
    .slice(1)
    .map(({ tag }, index) => paths.compare({ from: recent[index]!.tag, to: tag }));
  const runs = await mapSequentially(upgrades, (path) => measureColdSearch(ours, path));
  printComparison(`Cold compare link to first notes, worst of ${runs.length}`, "ms", [
    Math.max(...runs.map(({ firstMs }) => firstMs)),
  ]);

  if (flags.length === 0) return;
  const [path, text] = [
    paths.compare({ from: recent[0]!.tag, to: recent.at(-1)!.tag }),
    generateManifest(random.sampleItems(flags, 40)),
  ];
  const [unthrottledMs, throttledMs] = await mapSequentially([false, true], (throttled) =>
    measureGuidePaste(ours, path, text, throttled),
  );
  printRow(
    `"Affects you" for 200 kB, across ${recent.length - 1} minor releases`,
    `${unthrottledMs!.toFixed(0)} ms; on the slow link ${throttledMs!.toFixed(0)} ms`,
  );
}
