import type { UsesFile } from "#lib/guide/uses/find-uses.ts";

/** Occurs in every value of `SECRET_FILES`, and in no note. */
export const SECRET_MARKER = /hunter2/i;

/** `name` is the public spelling of the one name that the file uses, on its last line. */
export const SECRET_FILES: (UsesFile & { name: string })[] = (
  [
    [".env", "DATABASE_URL", "DATABASE_URL=postgres://shop:hunter2@db/shop"],
    ["export.sh", "API_TOKEN", 'export API_TOKEN="hunter2_Secret"'],
    ["scalar.yaml", "adminPassword", "user: hunter2\nadminPassword: hunter2"],
    ["flow.yaml", "clientSecret", "auth: { id: hunter2, clientSecret: Hunter2Secret } # hunter2"],
    ["minified.json", "signingKey", '{"a":"hunter2","signingKey":"hunter2.key","b":"hunter2"}'],
    ["equals.sh", "--root-password", "shop --root-password=hunter2 \\"],
    ["space.sh", "--bearer-token", "shop --bearer-token hunter2 --hunter2-flag"],
    ["url.txt", "access_key", "https://shop:hunter2@example.test/?access_key=hunter2"],
    ["table.toml", "smtp_password", '[mail]\nsmtp_password = "hunter2"'],
    ["call.js", "openVault", 'vault.openVault("hunter2");'],
    ["long.txt", "sessionSalt", `${"hunter2 ".repeat(100)}sessionSalt ${"hunter2 ".repeat(100)}`],
    // The name is a part of the value, or another spelling of it.
    ["image.yaml", "old.registry.example", "image: old.registry.example/hunter2:1"],
    ["prefix.env", "--cookie-secret", "KEY=HUNTER2_COOKIE_SECRET"],
  ] as const
).map(([file, name, text]) => ({ file, name, text }));
