import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { type Http2ServerResponse, createSecureServer } from "node:http2";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { contentType } from "mime-types";
import { generate } from "selfsigned";

const THROTTLED_NETWORK = { bytesPerMs: 1_600_000 / 8 / 1000, roundTripMs: 150 };
const PACKET_BYTES = 1400;
/** The size of a response's HTTP/2 frames and compressed headers. */
const RESPONSE_OVERHEAD_BYTES = 60;

export interface BenchmarkServer {
  origin: string;
  throttled: boolean;
  /** Each packet's time and size. */
  packets: [epochMs: number, bytes: number][];
  close(): void;
}

export const certificate = await generate([{ name: "commonName", value: "127.0.0.1" }], {
  keySize: 2048,
  algorithm: "sha256",
});

/** A static server with HTTP/2 and gzip. When throttled, responses wait one round trip and share the bandwidth. */
export async function startServer(rootDirectory: string): Promise<BenchmarkServer> {
  const files = new Map<string, { body: Buffer; headers: Record<string, string> }>();
  const transfers: { response: Http2ServerResponse; remaining: Buffer }[] = [];
  let byteBudget = 0;
  let lastTick = performance.now();

  const throttleTimer = setInterval(() => {
    const now = performance.now();
    byteBudget = transfers.length > 0 ? byteBudget + (now - lastTick) * THROTTLED_NETWORK.bytesPerMs : 0;
    lastTick = now;
    while (byteBudget > 0 && transfers.length > 0) {
      const { response, remaining } = transfers.shift()!;
      if (response.stream.destroyed) continue;
      const isLast = remaining.length <= PACKET_BYTES;
      const size = isLast ? remaining.length + RESPONSE_OVERHEAD_BYTES : PACKET_BYTES;
      byteBudget -= size;
      handle.packets.push([Date.now(), size]);
      if (isLast) response.end(remaining);
      else {
        response.write(remaining.subarray(0, PACKET_BYTES));
        transfers.push({ response, remaining: remaining.subarray(PACKET_BYTES) });
      }
    }
  }, 2);

  const server = createSecureServer(
    { key: certificate.private, cert: certificate.cert },
    (request, response) => {
      const { pathname } = new URL(request.url, "https://127.0.0.1");
      const path = join(rootDirectory, pathname.replace(/\/$/, "/index.html"));
      if (!files.has(path)) {
        if (!existsSync(path)) return void response.writeHead(404).end();
        const type = contentType(extname(path)) || "application/octet-stream";
        const isText = /text|json|xml/.test(type);
        const headers = {
          "content-type": type,
          "cache-control": "max-age=600",
          ...(isText && { "content-encoding": "gzip" }),
        };
        files.set(path, { body: isText ? gzipSync(readFileSync(path)) : readFileSync(path), headers });
      }
      const { body, headers } = files.get(path)!;
      if (!handle.throttled) return void response.writeHead(200, headers).end(body);
      setTimeout(() => {
        if (response.stream.destroyed) return;
        response.writeHead(200, headers);
        transfers.push({ response, remaining: body });
      }, THROTTLED_NETWORK.roundTripMs);
    },
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = (): void => {
    clearInterval(throttleTimer);
    server.close();
  };
  const handle: BenchmarkServer = {
    origin: `https://127.0.0.1:${(server.address() as AddressInfo).port}`,
    throttled: false,
    packets: [],
    close,
  };
  return handle;
}
