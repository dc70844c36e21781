// Only under `npm run dev`. Next.js does not reload a route handler's page, so this polls the timestamp of the last save.
let initialTimestamp: string | undefined;

setInterval(async () => {
  const response = await fetch("/last-save.txt", { cache: "no-store" }).catch(() => null);
  if (!response?.ok) return;
  const timestamp = await response.text();
  if ((initialTimestamp ??= timestamp) !== timestamp) location.reload();
}, 400);

export {};
