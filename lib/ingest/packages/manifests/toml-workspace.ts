import * as z from "zod";

const globsSchema = z.array(z.string()).default([]);

/** The workspace table of Cargo and uv, as `Manifest.members`. */
export const workspaceTableSchema = z
  .object({ members: globsSchema, exclude: globsSchema })
  .transform(({ members, exclude }) => [...members, ...exclude.map((glob) => `!${glob}`)]);
