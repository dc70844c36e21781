/** Invalid user input. The command prints `message` as one line, with no stack trace. */
export class UserError extends Error {}
