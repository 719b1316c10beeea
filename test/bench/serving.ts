/** Keeps servers up for a deed. They are in process groups of their own, which Ctrl-C misses. */
export async function serving(servers, deed) {
  const stop = () => Promise.all(servers.map((server) => server.process && server.remove()));
  const interrupt = () => stop().finally(() => process.exit(130));
  process.once("SIGINT", interrupt);
  try {
    await Promise.all(servers.map((server) => server.start()));
    return await deed();
  } finally {
    process.off("SIGINT", interrupt);
    await stop();
  }
}
