import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "playwright-core";

const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";

/** The options of a test that needs a browser. */
export const needsChromium = {
  skip: !existsSync(executablePath) && !process.env.EUREKA_NEEDS_BROWSER && "no Chromium",
};

/** Serves `folder` for as long as the test `t` runs, and opens one of its files in Chromium. */
export async function pageIn(t, folder, file) {
  const types = { html: "text/html", js: "text/javascript", wasm: "application/octet-stream" };
  const server = createServer(({ url }, response) => {
    const isThere = existsSync(join(folder, url));
    response.writeHead(isThere ? 200 : 404, { "content-type": types[url.split(".").pop()] ?? "" });
    response.end(isThere ? readFileSync(join(folder, url)) : "");
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const browser = await chromium.launch({ executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/${file}`);
  return page;
}
