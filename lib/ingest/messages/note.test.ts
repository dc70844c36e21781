import { describe, expect, it } from "vitest";
import { parseBody } from "./index.ts";

const FENCE = "```";
const createFence = (text: string, tag = "release-note"): string => `${FENCE}${tag}\n${text}\n${FENCE}`;
const parseNote = (body: string) => parseBody(body, null).note;
const parseDescription = (body: string) =>
  parseBody(body, null)
    .sections.map(({ text }) => text)
    .join("\n");

describe("a note", () => {
  it.each([
    "release-note",
    "release-notes",
    "Release-Note",
    " release-note",
    "release-note:",
    "releate-note",
    "release_note",
    "release-note-experimental",
  ])("is read from a fence tagged '%s'", (tag) => {
    expect(parseNote(createFence("Pods start sooner.", tag))).toEqual({
      status: "note",
      text: "Pods start sooner.",
      actionRequired: false,
    });
  });

  it.each([
    "One.\n\nTwo:\n- a\n  - b",
    "None of the flags are required now.",
    "No longer retries.",
    "**Bold** start",
    "🎉 Shipped",
    "修复了错误",
    "Use `<!-- x -->` and Foo<T>",
    `Set it so:\n${FENCE}yaml\na: 1\n${FENCE}\nThen restart.`,
  ])("keeps %j unchanged", (text) => {
    expect(parseNote(createFence(text)).text).toBe(text);
  });

  it.each([
    ["CRLF", createFence("One.\nTwo.").replaceAll("\n", "\r\n"), "One.\nTwo."],
    ["two blocks", `${createFence("One.")}\nand\n${createFence("Two.")}`, "One.\n\nTwo."],
    ["a block never closed", `${FENCE}release-note\nOne.\n\nTwo.`, "One.\n\nTwo."],
    ["an open block before another", `${FENCE}release-note\nOne.\n${createFence("Two.")}`, "One.\n\nTwo."],
    ["the fence's own line", `${FENCE}release-note One.${FENCE}\nthanks`, "One."],
    ["the fence's own line, closed below", `${FENCE}release-note One.\n${FENCE}\nthanks`, "One."],
    ["the fence's own line, never closed", `${FENCE}release-note One.`, "One."],
    ["a closing fence after the text", `${FENCE}release-note\nOne.${FENCE}\nthanks`, "One."],
    ["a fence on the heading's line", `**Release note**: ${createFence("One.")}`, "One."],
    ["a fence after prose", `Here it is: ${createFence("One.")}`, "One."],
    ["text after a one-line block", `${FENCE}release-note One.${FENCE} cc @ann`, "One."],
    ["the command typed inside the block", createFence("/release-note One."), "One."],
    ["tildes", "~~~release-note\nOne.\n~~~", "One."],
    ["an indented list", createFence("  - a\n  - b"), "- a\n- b"],
    ["an untagged fence under the heading", `**Release note**:\n\n${createFence("One.", "")}`, "One."],
    [
      "the later heading",
      `#### Does this PR introduce a user-facing change?\n<!-- x -->\n${createFence("One.", "")}`,
      "One.",
    ],
    [
      "a sentence as the info string",
      `Release note:\n${FENCE}Pods start sooner.\n${FENCE}`,
      "Pods start sooner.",
    ],
    ["a one-line fence under the heading", `Release note:\n${FENCE} Pods start. ${FENCE}`, "Pods start."],
    ["the heading's own line", "**Release note**: Pods start sooner.\n\ncc @ann", "Pods start sooner."],
    [
      "NONE in the template's comment",
      `<!-- write\n${createFence("NONE")}\n-->\n${createFence("One.")}`,
      "One.",
    ],
    ["a log left open above", `${FENCE}\npanic\n${createFence("One.")}`, "One."],
    ["a block beside a stale NONE", `/release-note-none\n${createFence("One.")}`, "One."],
  ])("is found with %s", (_, body, text) => {
    expect(parseNote(body)).toMatchObject({ status: "note", text });
  });
});

describe("no note", () => {
  it.each([
    ...["NONE", "None.", '"NONE"', "N/A", "no", "`none`", "* release-note-none", "release note none"].map(
      (text) => createFence(text),
    ),
    ...[
      "NONE",
      "none",
      "release-note-none",
      "release-note NONE",
      "release-noteNONE",
      "/release-note-none",
    ].map((tag) => `${FENCE}${tag}\n${FENCE}`),
    `${FENCE}release-note NONE${FENCE}`,
    "/release-note-none",
    "/release-note none",
    `${FENCE}\nrelease-note-none\n${FENCE}`,
    `${FENCE}\n/release-note-none\n${FENCE}`,
    "**Release note**:  none",
    "## Release Notes\n\n`NONE`",
    `**Release note**:\nNONE\n${createFence("")}`,
    `**Release note**:\n${createFence("NONE", "")}`,
  ])("has the status none in %j", (body) => {
    expect(parseBody(body, null)).toMatchObject({ note: { status: "none", text: null }, sections: [] });
  });

  it.each([
    "",
    createFence(""),
    createFence("<!-- Write your note here,\nor NONE -->"),
    createFence("TBD"),
    createFence(
      "* Clear this block to use the PR title as the release note\n-OR-\n* Enter your extended release note here",
    ),
    `Logs:\n${createFence("panic: nil map", "")}`,
    `Logs:\n${createFence("panic: nil map", "none")}`,
    `**Release note**:\n\nSee the output:\n${createFence("panic", "")}`,
    "**Release note**:\n\ncc @ann for a second look",
    "**Release note**: do we need one here?",
    "Release notes are built by a script.",
    `\`${FENCE}\n${createFence("An example.")}\n\`${FENCE}`,
    `> ${FENCE}release-note\n> Quoted.\n> ${FENCE}`,
    "<!-- /release-note-none -->",
  ])("has the status missing in %j", (body) => {
    expect(parseNote(body)).toEqual({ status: "missing", text: null, actionRequired: false });
  });

  it.each([
    `${FENCE}release-note NONE\n\nKept.`,
    `${FENCE}release-note-none Kept.`,
    `${FENCE}release-note\nNONE\n\nKept.`,
    createFence("Kept.", "release-note-none"),
    createFence("NONE\nKept."),
  ])("leaves the text after it in %j", (body) => {
    expect(parseNote(body).status).toBe("none");
    expect(parseDescription(body)).toBe("Kept.");
  });
});

describe("action required", () => {
  it.each([
    createFence("ACTION REQUIRED: rename the flag."),
    createFence("[action required] Rename the flag."),
    createFence("The flag is gone.\n**Action required**: no longer pass it."),
    createFence("Rename the flag.", "release-note-action-required"),
    "BREAKING-CHANGE: rename the flag.",
  ])("is set by %j", (body) => expect(parseNote(body).actionRequired).toBe(true));

  it.each([
    "No action required.",
    "Renamed; no user action required.",
    "Action required: none.",
    "A transaction required a lock.",
  ])("is not set by %j", (text) => expect(parseNote(createFence(text)).actionRequired).toBe(false));

  it("takes a BREAKING CHANGE footer up to the next trailer", () => {
    const body = "Why.\n\nBREAKING CHANGE: the flag is gone.\nUse the file.\n\nCo-authored-by: Ann";
    expect(parseNote(body)).toEqual({
      status: "note",
      text: "the flag is gone.\nUse the file.",
      actionRequired: true,
    });
    expect(parseDescription(body)).toBe("Why.");
  });
});
