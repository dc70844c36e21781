const port = Number(process.env.E2E_PORT ?? 4671);

/** The bundled sample, through the `serve` command. */
export const SAMPLE_URL = `http://127.0.0.1:${port}`;
/** A synthetic project with releases and hostile messages, below a base path on a plain file server. */
export const SHOP_URL = `http://127.0.0.1:${port + 1}/shop/log`;
/** A small project with OSV advisories, on the same server. */
export const ADVISORIES_URL = `http://127.0.0.1:${port + 1}/vault`;
/** A small project behind nginx, in `e2e/platforms` only. */
export const NGINX_URL = `http://127.0.0.1:${port + 2}/shop`;
export const WORK_DIRECTORY = ".e2e";
