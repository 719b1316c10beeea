// Not fetch, which would take more of the processor than the servers that are being timed.
import { Agent, request } from "node:http";

// The runtime drops a connection after five idle seconds, so this end lets go sooner.
const agent = new Agent({ keepAlive: true, timeout: 3000 });

export function call(origin, path, { secret, body, method } = {}) {
  const headers = secret && { Authorization: `Bearer ${secret}` };
  const options = { agent, headers, method: method ?? (body ? "POST" : "GET") };
  return new Promise((resolve, reject) => {
    request(`${origin}/api${path}`, options, (response) => {
      let text = "";
      response.setEncoding("utf8").on("error", reject);
      response.on("data", (chunk) => {
        text += chunk;
      });
      response.on("end", () => {
        if (response.statusCode < 300) resolve(JSON.parse(text));
        else reject(new Error(`${response.statusCode} ${text}`));
      });
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}
