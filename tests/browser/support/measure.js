// What the benchmarks read from a browser: the work of each frame, and the bytes of a first load.

/** Milliseconds of processor time and of wall time for each frame in a trace. */
function framesOf({ traceEvents }) {
  const { pid, tid } = traceEvents.find((event) => event.args?.data?.type === "keydown");
  const onMain = traceEvents.filter((event) => event.pid === pid && event.tid === tid).sort((a, b) => a.ts - b.ts);
  const commits = onMain.filter((event) => event.name === "Commit");
  const frames = commits.map(() => ({ cpu: 0, wall: 0 }));
  let busyUntil = 0;
  for (const task of onMain.filter((event) => event.name === "RunTask" && event.dur)) {
    const frame = frames[commits.findIndex((commit) => commit.ts >= task.ts)];
    if (!frame || task.ts < busyUntil || task.ts < commits[0].ts) continue;
    busyUntil = task.ts + task.dur;
    frame.cpu += (task.tdur ?? 0) / 1000;
    frame.wall += task.dur / 1000;
  }
  return frames;
}

/** The frames that `work` causes. It must press a key, by which the page's thread is known. */
export async function traceFrames(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await work();
  return framesOf(JSON.parse(await browser.stopTracing()));
}

/** The compressed bytes that `open` makes a new page fetch. */
export async function firstLoad(browser, options, open) {
  const page = await browser.newPage(options);
  const sizes = [];
  page.on("requestfinished", (request) => sizes.push(request.sizes()));
  await open(page);
  const all = await Promise.all(sizes);
  await page.close();
  return all.reduce((sum, size) => sum + size.responseBodySize, 0);
}
